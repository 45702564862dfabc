// Version 1 of Risk Bag must play exactly as it did when it was released.
//
// The corpus was recorded from the rules, bots and command of commit e98d573. Never record it
// again: if this test fails, the code has changed version 1.
//
// For 2 to 8 players, with Overclock on and off, it holds a match of each kind of bot, one of mixed
// bots and three erratic ones. In an erratic match a quarter of the moves are picked blindly, so
// many are refused, and players quit, run out of time and come back. Three more matches were picked
// for ending in a shared win. A match without Overclock was stopped after 650 steps. The matches take
// turns at being solo, on a shared device and timed.
//
// Each step is stored, so the bots are free to change. A step is one of these:
//   timeout      the clock jumps to the deadline
//   wait         the clock is checked before the deadline
//   2d, 2p, 2l   seat 2 draws, passes or leaves the market; `q` quits and `r` returns
//   2u:trojan:0  seat 2 uses a Trojan on seat 0; `2b:vpn` buys; `2t:pcb:0:1:2` trades for a PCB
// A leading `*` marks a stand-in bot's move, and `~` a move that quotes an old cue. A trailing `!4`
// means that the move was refused with `refusals[4]`. Each digest covers every state up to that
// point. There is one for each 100 steps, and a last one that also covers each seat's view.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { canonical } from '$lib/core/canonical';
import { problem } from '$lib/core/errors/error';
import { deriveSeed } from '$lib/core/random';
import { applyDeadline, applyMove, startMatch } from '$lib/riskbag/rules/engine';
import { podiumOf } from '$lib/riskbag/rules/match';
import { V1 } from '$lib/riskbag/rules/versions/v1';
import { viewFor } from '$lib/riskbag/rules/view';
import { print } from '../../src/cli/output';
import { simulateRiskBag } from '../../src/cli/simulate-riskbag';

vi.mock('../../src/cli/output', () => ({ print: vi.fn() }));

const corpus = JSON.parse(readFileSync('tests/corpus/riskbag-v1.json', 'utf8'));

const STEP = /^([*~]?)(\d)([^!]+)(?:!(\d+))?$/;
const STEP_MS = 100;
const STEPS_PER_DIGEST = 100;
const PLAIN_MOVES = { d: 'draw', p: 'pass', l: 'leaveMarket', q: 'quit', r: 'return' };

/** The released code refused with sentences. These are the problems that have replaced them. */
const PROBLEMS = {
  'The match is over.': problem('move.matchIsOver'),
  'You have no seat at this table.': problem('move.noSeat'),
  'You are out of this match.': problem('move.youAreOut'),
  'It is not your turn.': problem('move.notYourTurn'),
  'That move is out of date: the table has moved on.': problem('move.outOfDate'),
  'You do not hold that item.': problem('move.itemNotHeld'),
  'A Firewall works by itself.': problem('move.firewallIsPassive'),
  'You are at full health.': problem('move.fullHealth'),
  'You hold no threat to return.': problem('move.noThreatInHand'),
  'That item takes no target.': problem('move.takesNoTarget'),
  'Choose another player to aim it at.': problem('move.needsTarget'),
  'That player is already out.': problem('move.targetIsOut'),
  'That vault is empty.': problem('move.vaultIsEmpty'),
  'The market is closed.': problem('move.marketIsClosed'),
  'The market is open: nobody has a turn now.': problem('move.marketIsOpen'),
  'You have left the market.': problem('move.leftMarket'),
  'That is not on offer to you.': problem('move.notOnOffer'),
  'You cannot afford that.': problem('move.cannotAfford'),
  'A trade gives exactly 3 materials.': problem('move.wrongTradeSize', { count: 3 })
};
const REFUSALS = corpus.refusals.map((sentence) => {
  const [, count] = /^You must make (\d+) more/.exec(sentence) ?? [];
  return count ? problem('move.forcedDrawsLeft', { count: Number(count) }) : PROBLEMS[sentence];
});

function parseMove(text) {
  const [letter, name, ...digits] = text.split(':');
  const numbers = digits.map(Number);
  if (letter === 'u') return { type: 'use', item: name, target: numbers[0] };
  if (letter === 'b') return { type: 'buy', item: name };
  if (letter !== 't') return { type: PLAIN_MOVES[letter] };
  const [pcb, blueprint, battery] = numbers;
  return { type: 'trade', get: name, give: { pcb, blueprint, battery } };
}

function afterMove(match, step, context) {
  const [, mark, seatText, move, refusal] = STEP.exec(step);
  const seat = Number(seatText);
  const cue = (match.seats[seat]?.cue ?? 0) - (mark === '~' ? 1 : 0);
  const result = applyMove(match, seat, parseMove(move), cue, context, mark === '*');
  if (refusal || result.problem) expect(result.problem, step).toEqual(REFUSALS[refusal]);
  return result.match ?? match;
}

function replay({ seed, bots, settings, steps }) {
  const entrants = bots.map((bot, at) => ({ id: String(at), name: `P${at}`, bot }));
  const hash = createHash('sha256');
  const digests = [];
  let now = 0;
  let lastLogged = 0;
  let match = startMatch(V1, entrants, settings, { now, seed });

  function digestState() {
    const newEntries = match.log.filter(({ id }) => id > lastLogged);
    lastLogged = match.log.at(-1).id;
    hash.update(canonical({ ...match, log: [match.log.length, newEntries] }));
  }

  digestState();
  for (const [at, step] of steps.split(' ').entries()) {
    now = step === 'timeout' ? Math.max(now, match.deadline) : now + STEP_MS;
    const context = { now, seed: deriveSeed(seed, at) };
    match = STEP.test(step) ? afterMove(match, step, context) : applyDeadline(match, context);
    digestState();
    if ((at + 1) % STEPS_PER_DIGEST === 0) digests.push(hash.copy().digest('hex').slice(0, 8));
  }
  hash.update(canonical(match.seats.map((_, seat) => viewFor(match, seat))));
  digests.push(hash.digest('hex').slice(0, 16));
  const hp = match.seats.map((seat) => seat.hp);
  return {
    outcome: { phase: match.phase, rounds: match.round, podium: podiumOf(match), hp },
    digests: digests.join(' ')
  };
}

test.each(corpus.matches)('match $seed ($playedBy) plays as recorded', (recorded) => {
  expect(replay(recorded)).toEqual({ outcome: recorded.outcome, digests: recorded.digests });
});

// Unlike the matches above, these do depend on the bots.
test.each(corpus.simulate)('simulate $flags prints what it did', async ({ flags, stdout }) => {
  const request = { seed: 1 };
  for (const [, name, value] of flags.matchAll(/--(\w+)(?: (\w+))?/g))
    request[name] = /^\d+$/.test(value) ? Number(value) : (value ?? true);
  print.mockClear();
  await simulateRiskBag(V1, request);
  expect(print.mock.calls.map(([line]) => `${line}\n`).join('')).toBe(stdout);
});
