import { applyMove, startMatch } from '$lib/riskbag/rules/engine';
import { rulesOfVersion } from '$lib/riskbag/rules/rules-of';

export const RICH = { pcb: 9, blueprint: 9, battery: 9 };

/**
 * A match at its first turn, by version 1 unless `more` names another. Each entry of `seats` is what to
 * change about that seat.
 */
export function matchOf(seats, more = {}, settings = {}) {
  const entrants = seats.map((_, at) => ({ id: String(at), name: '', bot: null }));
  const match = startMatch(
    rulesOfVersion(more.version),
    entrants,
    { overclock: true, isShared: false, isTimed: false, ...settings },
    { now: 0, seed: 1 }
  );
  return {
    ...match,
    seats: match.seats.map((seat, at) => ({ ...seat, name: `Player ${at + 1}`, ...seats[at] })),
    ...more
  };
}

export const attempt = (
  match,
  seat,
  move,
  { seed = 1, now = 0, cue = match.seats[seat]?.cue } = {}
) => applyMove(match, seat, typeof move === 'string' ? { type: move } : move, cue, { now, seed });

/** Plays moves given as `[seat, move]`, all of which must be allowed. */
export function played(match, ...moves) {
  return moves.reduce((state, [seat, move]) => {
    const result = attempt(state, seat, move);
    if (result.problem) throw new Error(result.problem.code);
    return result.match;
  }, match);
}

/** The player on turn draws, with a seed that brings up `piece`. */
export function drawn(match, piece) {
  for (let seed = 0; ; seed++) {
    const next = attempt(match, match.waiting[0], 'draw', { seed }).match;
    if (next.log.findLast(({ type }) => type === 'drew').piece === piece) return next;
  }
}

/** Leaves a match as an earlier version did, on a device that has not stored one since. */
export const leaveMatch = (page, match) =>
  page.evaluate(async (match) => {
    await new Promise((done) => (indexedDB.deleteDatabase('thrifty-riskbag').onsuccess = done));
    localStorage.setItem(
      'thrifty.riskbag.match.1',
      JSON.stringify({ id: 'left', match, clock: 0 })
    );
  }, match);

/** The match in the app's database, once the app has made one. */
export const storedMatch = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('thrifty-riskbag'));
    const records = await answer(database.transaction('records').objectStore('records').get('all'));
    database.close();
    return records.saved?.match;
  });

/** Draws whenever it may and buys nothing, through the real buttons, until the podium shows. */
export function playRecklessly(page) {
  return page.evaluate(async () => {
    while (!document.querySelector('[aria-label=Podium]')) {
      const open = [...document.querySelectorAll('button:not([aria-disabled=true], :disabled)')];
      open.find((button) => /^(Draw|Done|Skip)/.test(button.textContent.trim()))?.click();
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  });
}
