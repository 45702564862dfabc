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

const isCounted = (run, prize) => run.counts?.[prize.id];

export function isAttempt(run, prize) {
  if (run.erased || run.staff || !run.name) return false;
  const isBarred = run.barred || run.barredFrom?.[prize.id];
  return isCounted(run, prize) || (run.venue === 'booth' && !isBarred && isInHours(run, prize));
}

const canWin = (run, prize) =>
  !run.isUnfinished && !run.hidden && (isCounted(run, prize) || run.pauses <= 2);

/** The players of the runs `ids`. */
export const playersOf = (runs, ids) =>
  runs.filter(({ id, name }) => name && ids.includes(id)).map(({ name }) => playerNamed(name));

/** Each player's best run, in order, without the players of the runs `out`. */
export function lineAmong(runs, prize, out) {
  const used = {};
  const counted = runs
    .filter((run) => isAttempt(run, prize))
    .sort((a, b) => startOf(a) - startOf(b))
    .filter((run) => {
      const player = playerNamed(run.name);
      used[player] = (used[player] ?? 0) + 1;
      return !prize.attempts || used[player] <= prize.attempts;
    })
    .filter((run) => canWin(run, prize))
    .sort((a, b) => b.score - a.score || a.endedAt - b.endedAt);
  const isBest = (run) =>
    run === counted.find(({ name }) => playerNamed(name) === playerNamed(run.name));
  return counted
    .filter(isBest)
    .filter(({ name }) => !playersOf(runs, out).includes(playerNamed(name)))
    .map(({ id }) => id);
}

export const winnersAmong = (runs, prize, out = []) =>
  lineAmong(runs, prize, out).slice(0, prize.places);

/** The runs that do not count, and that would place if the organiser counted all that they may. */
export function wouldPlace(runs, prize, out, { prizes, wrongClocks }) {
  const isForAnother = (run) =>
    !isInHours(run, prize) &&
    prizes.some((other) => isInHours(run, other)) &&
    !wrongClocks.includes(run.deviceId);
  const excusable = runs.filter(
    (run) =>
      isCounted(run, prize) === undefined &&
      (!isAttempt(run, prize) || run.pauses > 2) &&
      !isForAnother(run)
  );
  const generous = runs.map((run) =>
    excusable.includes(run) ? { ...run, counts: { [prize.id]: true } } : run
  );
  return winnersAmong(generous, prize, out).filter((id) => excusable.some((run) => run.id === id));
}

/** An event's prizes, straight from its settings. */
export const prizesInSettings = ({ prize, morePrizes }) =>
  Object.entries({ main: prize, ...morePrizes }).flatMap(([id, one]) =>
    one ? { ...one, id } : []
  );
