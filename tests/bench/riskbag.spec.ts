import { test } from '@playwright/test';
import { createRandom, MAX_SEED } from '$lib/core/random';
import { makeAutoMove, nextAutoMoveAt } from '$lib/riskbag/players/auto-play';
import { botMove } from '$lib/riskbag/players/bots';
import { suspenseMs } from '$lib/riskbag/players/pace';
import { actingSeats } from '$lib/riskbag/rules/match';
import { bustChance, shareOf } from '$lib/riskbag/rules/pieces';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import { viewFor } from '$lib/riskbag/rules/view';
import { attempt, matchOf } from '../support/riskbag';
import { quantile, report } from './figures';

const MATCHES = 500;
/** What a person is assumed to take. Nobody was timed for these. */
const THINKING_MS = {
  safeDraw: 1200,
  gamble: 3000,
  use: 5000,
  buy: 7000,
  trade: 0,
  leaveMarket: 4000
};

function personMs(view, move) {
  if (move.type !== 'draw' && move.type !== 'pass') return THINKING_MS[move.type];
  const chance = shareOf(bustChance(view.bag, view.hand));
  if (chance === 0) return THINKING_MS.safeDraw;
  return THINKING_MS.gamble + (move.type === 'draw' ? suspenseMs(chance) : 0);
}

/** The person plays as `steady` does, and skips nothing. */
function quickMatch(seed) {
  const random = createRandom(seed);
  const seats = [{}, { bot: 'careful' }, { bot: 'bold' }];
  const botTurns = [];
  let match = matchOf(seats, { version: CURRENT_RULES.version });
  let turnBegan = 0;
  while (match.phase !== 'over') {
    const before = match;
    const seed = random(0, MAX_SEED);
    if (actingSeats(match).some((seat) => seat > 0))
      match = makeAutoMove(match, { now: nextAutoMoveAt(match), seed });
    else {
      const view = viewFor(match, 0);
      const move = botMove(view, 'steady', random);
      match = attempt(match, 0, move, { seed, now: match.movedAt + personMs(view, move) }).match;
    }
    if (match.phase === before.phase && match.waiting[0] === before.waiting[0]) continue;
    if (before.phase === 'turn' && before.waiting[0] > 0) botTurns.push(match.movedAt - turnBegan);
    turnBegan = match.movedAt;
  }
  return { match, botTurns };
}

test('a quick match at a person’s pace, simulated', () => {
  const played = Array.from({ length: MATCHES }, (_, seed) => quickMatch(seed));
  const minutes = played.map(({ match }) => match.movedAt / 60_000);
  for (const share of [0.5, 0.1, 0.9])
    report(`A quick match, p${share * 100} of ${MATCHES}`, quantile(minutes, share), 'min');
  report(
    'A bot’s turn, median',
    quantile(
      played.flatMap(({ botTurns }) => botTurns),
      0.5
    ) / 1000,
    's'
  );
  for (const [seat, style] of ['steady', 'careful', 'bold'].entries()) {
    const total = (name) => played.reduce((sum, { match }) => sum + match.tallies[seat][name], 0);
    report(
      `Gambles that ${style} takes`,
      (100 * total('gambles')) / (total('gambles') + total('stops')),
      '%'
    );
  }
});
