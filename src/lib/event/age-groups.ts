// These are stored, so they are the same in every language.
// @wc-ignore
export const AGE_GROUPS = ['Under 13', '13–17', '18–24', '25–34', '35–49', '50 and over'];

export function ageGroupText(group: string): string {
  if (group === AGE_GROUPS[0]) return 'Under 13';
  return group === AGE_GROUPS.at(-1) ? '50 and over' : group;
}
