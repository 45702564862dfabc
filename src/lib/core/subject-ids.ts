/** What the game can be about. Each but the first is a file in the site's `subjects` folder. */
export const SUBJECT_IDS = ['esports', 'flat', 'teen'] as const;
export type SubjectId = (typeof SUBJECT_IDS)[number];
