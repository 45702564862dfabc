/** Gives each id a row that it keeps. One who goes leaves a gap, and a newcomer takes the first gap. */
export function keepPlaces(before: (string | null)[], ids: string[]): (string | null)[] {
  const newcomers = ids.filter((id) => !before.includes(id));
  const rows = before.map((id) =>
    id !== null && ids.includes(id) ? id : (newcomers.shift() ?? null)
  );
  return [...rows, ...newcomers];
}
