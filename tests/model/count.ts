// The right answer, worked out with none of the record's or the prize's code. The event is in UTC.

/** One player is each row, under any of its spellings. */
export const SPELLINGS = [
  ['Sam', 'SAM'],
  ["D'Arcy", 'D’Arcy'],
  ['Jo-Ann', 'jo‑ann'],
  ['Zoë', 'Zoe\u0308'],
  ['Bo'],
  ['Cy']
];

export const playerNamed = (name) =>
  SPELLINGS.reduce(
    (text, [first, other = first]) => text.replace(other, first).replace(other.normalize(), first),
    name
  );

const startOf = (run) => run.startedAt ?? run.endedAt;

function isInHours(run, { from, until }) {
  const start = startOf(run);
  return !(start < Date.parse(`${from}Z`)) && !(start >= Date.parse(`${until}Z`));
}

export function isAttempt(run, prize) {
  if (run.erased || run.staff || !run.name) return false;
  return run.counts || (run.venue === 'booth' && !run.barred && isInHours(run, prize));
}

const canWin = (run) => !run.isUnfinished && !run.hidden && (run.counts || run.pauses <= 2);

export function winnersAmong(runs, prize) {
  const used = {};
  const counted = runs
    .filter((run) => isAttempt(run, prize))
    .sort((a, b) => startOf(a) - startOf(b))
    .filter((run) => {
      const player = playerNamed(run.name);
      used[player] = (used[player] ?? 0) + 1;
      return !prize.attempts || used[player] <= prize.attempts;
    })
    .filter(canWin)
    .sort((a, b) => b.score - a.score || a.endedAt - b.endedAt);
  const isBest = (run) =>
    run === counted.find(({ name }) => playerNamed(name) === playerNamed(run.name));
  return counted
    .filter(isBest)
    .slice(0, prize.places)
    .map(({ id }) => id);
}

/** The runs that do not count, and that would place if the organiser counted all that they may. */
export function wouldPlace(runs, prize) {
  const excusable = runs.filter(
    (run) => run.counts === undefined && (!isAttempt(run, prize) || run.pauses > 2)
  );
  const generous = runs.map((run) => (excusable.includes(run) ? { ...run, counts: true } : run));
  return winnersAmong(generous, prize).filter((id) => excusable.some((run) => run.id === id));
}
