import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bustChance, noPieces, PIECES } from '$lib/riskbag/rules/pieces';
import { viewFor } from '$lib/riskbag/rules/view';
import { drawn, matchOf, played, RICH } from '$tests/support/riskbag';
import { draw } from '$lib/riskbag/rules/turn';
import { copyMatch } from '$lib/riskbag/rules/match';
import { V2 } from '$lib/riskbag/rules/versions/v2';
import { remarkOn } from './bot-lines';
import { createTeacher } from './lessons';
import { momentsOf } from './moments';
import { boldnessOf, decidingDraw, endingOf, luckOf } from './review';
import { stakesOf } from './stakes';

const matchWith = (seats, more = {}) => matchOf(seats, { version: 2, ...more });
const drawing = (match, ...pieces) => pieces.reduce(drawn, match);
const newsOf = (before, after) => after.log.filter(({ id }) => id > before.log.at(-1).id);

test('the chance and the stakes that are shown match a draw of each piece in the bag', () => {
  const pile = (most) =>
    fc.record(Object.fromEntries(PIECES.map((piece) => [piece, fc.nat(most)])));
  fc.assert(
    fc.property(pile(6), pile(1), (some, hand) => {
      const bag = { ...some, pcb: some.pcb + 1 };
      const before = matchWith([{}, {}], { bag, hand });
      const size = Object.values(bag).reduce((sum, count) => sum + count);
      const outcomes = Array.from({ length: size }, (_, place) => {
        const match = copyMatch(before);
        const random = (min, max) => (expect([min, max]).toEqual([1, size]), place + 1);
        draw({ match, rules: V2, now: 0, random }, 0);
        return match;
      });
      const busts = outcomes.filter(({ log }) => log.some(({ type }) => type === 'bust'));
      const hits = busts.filter(({ seats }) => seats[0].hp < V2.startHp).length;
      expect(bustChance(bag, hand)).toEqual({ busts: busts.length, of: size });
      const [risk, damage] = stakesOf(viewFor(before, 0));
      if (busts.length === 0) return void expect(risk).toBe('Safe draw');
      expect(damage).toBe(
        hits === 0 ? 'but no HP' : hits === busts.length ? 'and 1 HP' : 'and maybe 1 HP'
      );
      for (const { log } of busts) {
        const { lost } = log.find(({ type }) => type === 'bust');
        expect(risk).toContain(lost === 0 ? 'Risks the turn' : `Risks ${lost} material`);
      }
    })
  );
});

describe('a moment', () => {
  const after = (seats, item, target?) => {
    const before = matchWith([{ items: [item] }, ...seats]);
    const match = played(before, [0, { type: 'use', item, target }]);
    const moments = momentsOf(newsOf(before, match), viewFor(match, 0));
    return [...moments].map(([seat, { title, detail }]) => `${seat} ${title} ${detail}`);
  };

  test.each([
    [[{}, {}], 'zeroDay', 2, ['2 Zero-Day −1 HP']],
    [[{ hp: 1 }, {}], 'ransomware', 1, ['1 Ransomware OUT', '0 Ransomware +1 HP']],
    [[{ items: ['firewall'] }], 'zeroDay', 1, ['1 Firewall Blocked']],
    [[{}], 'trojan', 1, ['1 Trojan +3 draws']],
    [[{}, {}], 'ddos', undefined, ['1 DDoS Attack +2 draws', '2 DDoS Attack +2 draws']],
    [[{ vault: RICH }], 'phishing', 1, ['0 Stole +3', '1 Phishing Lost 3']]
  ])('lands on the victim (%#)', (seats, item, target, moments) => {
    expect(after(seats, item, target)).toEqual(moments);
  });
});

test('only bots make remarks, each in its own style', () => {
  const remarkOf = (bot) => {
    const { log, seats } = drawing(matchWith([{ bot }, {}]), 'virus', 'virus');
    return remarkOn(log, seats)?.line;
  };
  expect(remarkOf(null)).toBeUndefined();
  expect(new Set(['careful', 'steady', 'bold'].map(remarkOf)).size).toBe(3);
});

test('each lesson comes when it matters, and only once', () => {
  const teacher = createTeacher();
  const teach = (match) => teacher(viewFor(match, 0));
  const start = matchWith([{}, {}]);
  expect(teach(start)).toContain('Press Draw');
  expect(teach(drawing(start, 'pcb'))).toContain('Pass banks');
  expect(teach(drawing(start, 'pcb', 'short'))).toContain('second Short-Circuit');
  expect(teach(drawing(start, 'pcb', 'short', 'pcb'))).toContain('second Short-Circuit');
  expect(teach(played(start, [0, 'pass']))).toBe('');
  expect(teach(drawing(start, 'short'))).toBe('');
});

test('a lesson offers no pass during forced draws, and threatens no heart behind a Firewall', () => {
  const firstLesson = (seat) =>
    createTeacher()(viewFor(drawing(matchWith([seat, {}]), 'short'), 0));
  expect(firstLesson({ forced: 2 })).toBe('');
  expect(firstLesson({ items: ['firewall'] })).toBe('');
});

test('the lesson on items gives way to the warning of a threat', () => {
  const teacher = createTeacher();
  const teach = (match) => teacher(viewFor(match, 0));
  const start = matchWith([{ items: ['trojan'] }, {}], { round: 2 });
  teach(drawing(start, 'short'));
  expect(teach(start)).toContain('Tap an item');
  expect(teach(drawing(start, 'short'))).toBe('');
  expect(teach(drawing(start, 'short', 'virus'))).toBe('');
});

test('Overclock is announced only in the round that it begins, even after a reload', () => {
  const lessonIn = (round) =>
    createTeacher()(viewFor(matchWith([{ forced: 2 }, {}], { round }), 0));
  const { fromRound } = V2.overclock;
  expect(lessonIn(fromRound - 1)).toContain('A rival has given you forced draws');
  expect(lessonIn(fromRound)).toContain('Overclock is on!');
  expect(lessonIn(fromRound + 1)).toBe('');
});

describe('the review', () => {
  const bag = { ...noPieces(), pcb: 4, blueprint: 2, battery: 2, short: 3 };

  test('counts gambles, busts and what the odds said', () => {
    const match = drawing(matchWith([{ hp: 1 }, {}], { bag }), 'short', 'pcb', 'short');
    expect(boldnessOf(match.tallies[0]).detail).toBe('Took 2 of 2 gambles.');
    expect(match.tallies[0].expectedBusts).toBeCloseTo(2 / 10 + 2 / 9);
    expect(luckOf(match.tallies[0])).toMatchObject({
      title: 'Unlucky',
      detail: 'Had 1 bust. The odds said 0.4.'
    });
    expect(decidingDraw(viewFor(match, 0), match.tallies)).toMatch(
      /round 1, .Player 1. chose to draw .* at 22%.*their last HP/
    );
  });

  test('says who ended the match by quitting, and credits no draw', () => {
    const match = played(drawing(matchWith([{}, {}], { bag }), 'short', 'pcb'), [1, 'quit']);
    const view = viewFor(match, 0);
    expect(endingOf(view)).toMatch(/round 1, when .Player 2. quit/);
    expect(decidingDraw(view, match.tallies)).toMatch(/^No draw .* .Player 2. quit/);
  });

  test('does not count a forced draw as a gamble', () => {
    const match = played(drawing(matchWith([{ forced: 2 }, {}], { bag }), 'short', 'pcb'), [
      0,
      'pass'
    ]);
    expect(boldnessOf(match.tallies[0]).detail).toBe('Took 0 of 1 gamble.');
  });
});
