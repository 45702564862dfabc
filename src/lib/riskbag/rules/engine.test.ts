import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import { createRandom } from '$lib/core/random';
import { makeAutoMove, nextAutoMoveAt } from '$lib/riskbag/players/auto-play';
import { botMove } from '$lib/riskbag/players/bots';
import { botMatch, SIMULATED_BOTS } from '$lib/riskbag/players/simulation';
import { attempt, drawn, matchOf, played, RICH } from '$tests/support/riskbag';
import { applyDeadline } from './engine';
import { ITEMS } from './items';
import { itemProblem } from './legal';
import { actingSeats, livingSeats, placeOf, podiumOf } from './match';
import { add, covers, noPieces, totalOf } from './pieces';
import { tradesFor } from './trades';
import { V1 } from './versions/v1';
import { V2 } from './versions/v2';
import { viewFor } from './view';

const use = (item, target?) => ({ type: 'use', item, target });
const hps = (match) => match.seats.map(({ hp }) => hp);
const passAll = (match) => played(match, ...match.waiting.map((seat) => [seat, 'pass']));
const leaveAll = (match) => played(match, ...match.waiting.map((seat) => [seat, 'leaveMarket']));
const drawing = (match, ...pieces) => pieces.reduce(drawn, match);

describe('a turn', () => {
  test('starts from 6, 4, 6, 1 and 1 pieces a player', () => {
    expect(matchOf([{}, {}, {}]).bag).toEqual({
      pcb: 18,
      blueprint: 12,
      battery: 18,
      short: 3,
      virus: 3
    });
  });

  test('survives one of each threat, and a pass banks the rest', () => {
    const match = played(drawing(matchOf([{}, {}]), 'pcb', 'short', 'virus', 'battery'), [
      0,
      'pass'
    ]);
    expect(match.seats[0]).toMatchObject({ hp: 3, vault: { pcb: 1, blueprint: 0, battery: 1 } });
    expect(match).toMatchObject({
      waiting: [1],
      hand: noPieces(),
      bag: { pcb: 11, short: 2, virus: 2 }
    });
  });

  test.each([
    ['short', 2],
    ['virus', 3]
  ])('ends on a second %s, with the hand and forced draws gone', (threat, hp) => {
    const start = matchOf([{ forced: 9 }, {}]);
    const match = drawing(start, 'pcb', threat, threat);
    expect(match.seats[0]).toMatchObject({ hp, forced: 0, vault: { pcb: 0 } });
    expect([match.bag, match.waiting]).toEqual([start.bag, [1]]);
  });

  test('restocks 3, 2 and 3 for each living player when a material runs out', () => {
    const match = matchOf([{}, {}, { hp: 0 }], {
      bag: { pcb: 1, blueprint: 5, battery: 5, short: 1, virus: 1 },
      outs: [[2]]
    });
    expect(drawn(match, 'pcb').bag).toEqual({
      pcb: 6,
      blueprint: 9,
      battery: 11,
      short: 1,
      virus: 1
    });
  });

  test.each([
    [true, 1, 6],
    [false, 0, 3]
  ])(
    'opens with the next seat each round, and Overclock (%s) starts in round 3',
    (overclock, forced, short) => {
      const second = leaveAll(passAll(matchOf([{}, {}, {}], {}, { overclock })));
      const third = leaveAll(passAll(second));
      expect([second.waiting, third.waiting]).toEqual([
        [1, 2, 0],
        [2, 0, 1]
      ]);
      expect([second.seats[1].forced, third.seats[2].forced, third.bag.short]).toEqual([
        0,
        forced,
        short
      ]);
    }
  );
});

describe('items', () => {
  const holding = (item, enemy = {}, own = {}) => matchOf([{ items: [item], ...own }, enemy, {}]);

  test('Firewall absorbs a Short-Circuit, though the hand is lost, and breaks', () => {
    const match = drawing(holding('firewall'), 'pcb', 'short', 'short');
    expect(match.seats[0]).toMatchObject({ hp: 3, items: [], vault: { pcb: 0 } });
  });

  test('Firewall is not offered to someone who holds one', () => {
    const lastTurn = played(holding('firewall'), [0, 'pass'], [1, 'pass']);
    for (let seed = 0; seed < 40; seed++) {
      const { offers } = attempt(lastTurn, 2, 'pass', { seed }).match.seats[0];
      expect(new Set([...offers, 'firewall']).size).toBe(4);
    }
  });

  test('Sec. Patch heals 1', () =>
    expect(hps(played(holding('patch'), [0, use('patch')]))).toEqual([4, 3, 3]));

  test('VPN banks the hand and clears forced draws', () => {
    const match = played(drawing(holding('vpn', {}, { forced: 5 }), 'pcb', 'short'), [
      0,
      use('vpn')
    ]);
    expect([match.seats[0], match.waiting]).toMatchObject([
      { forced: 0, items: [], vault: { pcb: 1 } },
      [1, 2]
    ]);
  });

  test('Reboot returns both threats, and the turn goes on', () => {
    const match = played(drawing(holding('reboot'), 'pcb', 'short', 'virus'), [0, use('reboot')]);
    expect(match).toMatchObject({
      hand: { pcb: 1, short: 0, virus: 0 },
      bag: { short: 3, virus: 3 },
      waiting: [0, 1, 2]
    });
  });

  test('Trojan and DDoS add forced draws up', () => {
    const match = played(
      matchOf([{ items: ['trojan', 'ddos'] }, {}, {}]),
      [0, use('trojan', 1)],
      [0, use('ddos')]
    );
    expect(match.seats.map(({ forced }) => forced)).toEqual([0, 5, 2]);
  });

  test.each([
    [1, 1],
    [5, 2]
  ])('Phishing takes from a vault of %i', (pcb, taken) => {
    const match = played(holding('phishing', { vault: { pcb, blueprint: 0, battery: 0 } }), [
      0,
      use('phishing', 1)
    ]);
    expect(match.seats.map(({ vault }) => vault.pcb)).toEqual([taken, pcb - taken, 0]);
  });

  test.each([
    ['zeroDay', [], [3, 2, 3]],
    ['zeroDay', ['firewall'], [3, 3, 3]],
    ['ransomware', [], [4, 2, 3]],
    ['ransomware', ['firewall'], [3, 3, 3]]
  ])('%s against %j', (item, items, after) => {
    const match = played(holding(item, { items }), [0, use(item, 1)]);
    expect([hps(match), match.seats[1].items]).toEqual([after, []]);
  });

  test('an item can be used if any target allows it, and otherwise says why not', () => {
    const refusalOf = (item, lastSeat) => {
      const match = matchOf([{ items: [item] }, { hp: 0 }, {}, lastSeat]);
      return itemProblem(viewFor(match, 0), item)?.code;
    };
    expect(refusalOf('phishing', { vault: RICH })).toBeUndefined();
    expect(refusalOf('phishing', {})).toBe('move.vaultIsEmpty');
    expect(refusalOf('ddos', {})).toBeUndefined();
    expect(refusalOf('reboot', {})).toBe('move.noThreatInHand');
  });

  test('Ransomware heals no higher than 4', () => {
    expect(hps(played(holding('ransomware', {}, { hp: 4 }), [0, use('ransomware', 1)]))).toEqual([
      4, 2, 3
    ]);
  });

  test('Logic Bomb hits everyone, through a Firewall', () => {
    const match = played(holding('logicBomb', { items: ['firewall'] }), [0, use('logicBomb')]);
    expect([hps(match), match.seats[1].items]).toEqual([[2, 2, 2], ['firewall']]);
  });
});

describe('the market', () => {
  test('sells each offer once, and trades three for one', () => {
    const open = passAll(matchOf([{ vault: RICH }, {}]));
    const [item] = open.seats[0].offers;
    const trade = { type: 'trade', give: { pcb: 2, blueprint: 1, battery: 0 }, get: 'battery' };
    const match = played(open, [0, { type: 'buy', item }], [0, trade]);
    expect(totalOf(match.seats[0].vault)).toBe(27 - totalOf(V1.costs[item]) - 2);
    expect(match.seats[0].items).toEqual([item]);
    expect(attempt(match, 0, { type: 'buy', item }).problem.code).toBe('move.notOnOffer');
  });

  test('on a shared device gives 20 s each in turn, and skips whoever can buy nothing', () => {
    const match = passAll(
      matchOf(
        [{ vault: RICH }, {}, { vault: { pcb: 30, blueprint: 0, battery: 0 } }],
        {},
        { isShared: true }
      )
    );
    expect([match.waiting, actingSeats(match), match.deadline]).toEqual([[0, 2], [0], 20_000]);
    expect(applyDeadline(match, { now: 20_000, seed: 1 })).toMatchObject({
      waiting: [2],
      deadline: 40_000
    });
    expect(passAll(matchOf([{}, {}], {}, { isShared: true })).round).toBe(2);
  });

  test('plans trades that do pay for an item', () => {
    const count = fc.integer({ min: 0, max: 9 });
    fc.assert(
      fc.property(
        count,
        count,
        count,
        fc.constantFrom(...ITEMS),
        (pcb, blueprint, battery, item) => {
          const cost = V1.costs[item];
          const vault = { pcb, blueprint, battery };
          const gaps = Object.keys(vault).map((material) => vault[material] - cost[material]);
          const trades = tradesFor(V1, vault, item);
          expect(trades !== null).toBe(
            gaps.reduce((sum, gap) => sum + (gap < 0 ? 3 * gap : gap), 0) >= 0
          );
          for (const { give, get } of trades ?? []) {
            expect(covers(vault, give)).toBe(true);
            add(vault, give, -1);
            vault[get]++;
          }
          expect(covers(vault, cost)).toBe(trades !== null);
        }
      )
    );
  });
});

describe('cases that must hold', () => {
  test('a Logic Bomb that takes out everyone is a shared win', () => {
    const match = played(matchOf([{ hp: 1, items: ['logicBomb'] }, { hp: 1 }, { hp: 1 }]), [
      0,
      use('logicBomb')
    ]);
    expect([match.phase, podiumOf(match)]).toEqual(['over', [[0, 1, 2]]]);
  });

  test('when the bomber goes out and two remain, the turn passes and the hand returns', () => {
    const start = matchOf([{ hp: 1, items: ['logicBomb'] }, {}, {}]);
    const match = played(drawn(start, 'pcb'), [0, use('logicBomb')]);
    expect(match).toMatchObject({ phase: 'turn', waiting: [1, 2], bag: start.bag });
  });

  test('the market opens though the opener went out, and the next seat opens the next round', () => {
    const market = passAll(drawing(matchOf([{ hp: 1 }, {}, {}]), 'short', 'short'));
    expect([market.phase, market.waiting, leaveAll(market).waiting]).toEqual([
      'market',
      [1, 2],
      [1, 2]
    ]);
  });

  test('the market opens when the last player uses a VPN, or is taken out before their turn', () => {
    expect(played(matchOf([{}, { items: ['vpn'] }]), [0, 'pass'], [1, use('vpn')]).phase).toBe(
      'market'
    );
    const start = matchOf([{}, { items: ['zeroDay'] }, { hp: 1 }]);
    expect(played(start, [0, 'pass'], [1, use('zeroDay', 2)], [1, 'pass']).phase).toBe('market');
  });

  test('a double tap is one action, and taps around a bust give no HP back', () => {
    const start = drawn(matchOf([{}, {}]), 'short');
    const { cue } = start.seats[0];
    expect(attempt(drawn(start, 'pcb'), 0, 'draw', { cue }).problem.code).toBe('move.outOfDate');
    const bust = drawn(start, 'short');
    expect(['draw', 'pass'].map((move) => attempt(bust, 0, move, { cue }).problem.code)).toEqual(
      Array(2).fill('move.notYourTurn')
    );
    expect(hps(bust)).toEqual([2, 3]);
  });

  test('all leaving the market at one moment makes one new round', () => {
    const market = passAll(matchOf([{}, {}, {}]));
    const all = [2, 0, 1, 1, 0, 2].reduce(
      (match, seat) =>
        attempt(match, seat, 'leaveMarket', { cue: market.seats[seat].cue }).match ?? match,
      market
    );
    expect(applyDeadline(all, { now: 60_000, seed: 1 })).toMatchObject({
      round: 2,
      phase: 'turn',
      waiting: [1, 2, 0]
    });
  });

  test('a deadline makes the forced draws and passes; three hand the seat to a bot until its owner is back', () => {
    let match = matchOf([{ forced: 1 }, {}], {}, { isTimed: true, overclock: false });
    expect(applyDeadline(match, { now: 29_999, seed: 1 })).toBe(match);
    match = applyDeadline(match, { now: 30_000, seed: 1 });
    expect(match.log.slice(-4).map(({ type }) => type)).toEqual([
      'timedOut',
      'drew',
      'banked',
      'turn'
    ]);
    while (match.seats[0].missed < 3) match = makeAutoMove(match, { now: match.deadline, seed: 1 });
    match = makeAutoMove(match, { now: nextAutoMoveAt(match), seed: 1 });
    while (!actingSeats(match).includes(0))
      match = makeAutoMove(match, { now: nextAutoMoveAt(match), seed: 1 });
    expect(nextAutoMoveAt(match)).toBeLessThan(match.deadline);
    const back = played(match, [0, 'return']);
    expect([back.seats[0].missed, back.log.at(-1).type]).toEqual([0, 'back']);
  });

  test('quitting, or being taken out by an item, gives the right place', () => {
    const start = matchOf([
      { items: ['zeroDay', 'logicBomb'] },
      { hp: 1 },
      { hp: 1 },
      { hp: 1 },
      {}
    ]);
    const match = played(start, [4, 'quit'], [0, use('zeroDay', 1)], [0, use('logicBomb')]);
    expect([0, 1, 2, 3, 4].map((seat) => placeOf(podiumOf(match), seat))).toEqual([1, 4, 2, 2, 5]);
  });
});

describe('a refused move', () => {
  const start = matchOf(
    [{ hp: 4, forced: 1, items: ['zeroDay', 'patch', 'reboot', 'phishing'] }, {}, { hp: 0 }],
    { outs: [[2]], waiting: [0, 1] }
  );
  const market = passAll(matchOf([{}, {}]));
  test.each([
    [start, 1, 'draw', 'not your turn'],
    [start, 2, 'draw', 'You are out'],
    [start, 9, 'draw', 'no seat'],
    [start, 0, 'pass', '1 more draw'],
    [start, 0, use('zeroDay', 2), 'already out'],
    [start, 0, use('zeroDay', 0), 'another player'],
    [start, 0, use('zeroDay', 7), 'another player'],
    [start, 0, use('phishing', 1), 'vault is empty'],
    [start, 0, use('patch'), 'full health'],
    [start, 0, use('reboot'), 'no threat'],
    [start, 0, use('ddos'), 'do not hold'],
    [start, 0, 'leaveMarket', 'market is closed'],
    [market, 0, 'draw', 'market is open'],
    [market, 0, { type: 'buy', item: market.seats[0].offers[0] }, 'cannot afford'],
    [
      market,
      0,
      { type: 'trade', give: { pcb: 3, blueprint: 0, battery: 0 }, get: 'pcb' },
      'cannot afford'
    ],
    [
      market,
      0,
      { type: 'trade', give: { pcb: 4, blueprint: -1, battery: 0 }, get: 'pcb' },
      'exactly 3'
    ]
  ])('says why, and changes nothing (%#)', (match, seat, move, reason) => {
    const before = JSON.stringify(match);
    const { problem, ...rest } = attempt(match, seat, move);
    expect([explain(problem), rest]).toEqual([expect.stringContaining(reason), {}]);
    expect(JSON.stringify(match)).toBe(before);
  });
});

test.each([V1, V2])(
  'every match of version $version ends, conserves pieces and keeps secrets',
  (rules) => {
    const everything = (match) => {
      const all = noPieces();
      for (const pile of [match.bag, match.hand, ...match.seats.map(({ vault }) => vault)])
        add(all, pile);
      return all;
    };
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...SIMULATED_BOTS), { minLength: 2, maxLength: 8 }),
        fc.nat(),
        (bots, seed) => {
          let before;
          for (const match of botMatch(rules, bots, seed)) {
            if (before) {
              const expected = everything(before);
              for (const entry of match.log.filter(({ id }) => id > before.log.at(-1).id)) {
                if (entry.type === 'refill')
                  add(expected, rules.refillPerPlayer, livingSeats(before).length);
                if (entry.type === 'bought') add(expected, rules.costs[entry.item], -1);
                if (entry.type === 'traded')
                  add(expected, { ...entry.give, [entry.get]: entry.give[entry.get] - 1 }, -1);
                if (entry.type === 'round' && entry.forced)
                  expected.short += rules.overclock.shortsPerPlayer * livingSeats(match).length;
              }
              expect(everything(match)).toEqual(expected);
            }
            const counts = [
              match.bag,
              match.hand,
              ...match.seats.map(({ vault }) => vault)
            ].flatMap(Object.values);
            expect(
              counts.every((count) => count >= 0) && hps(match).every((hp) => hp >= 0 && hp <= 4)
            ).toBe(true);
            expect(actingSeats(match).some((seat) => match.seats[seat].hp > 0)).toBe(
              match.phase !== 'over'
            );
            expect(
              JSON.stringify({ ...viewFor(match, 0), offers: undefined, log: undefined })
            ).not.toMatch(/"(offers|seed|random\w*)":/);
            expect(match.round).toBeLessThan(30);
            before = match;
          }
          expect(before.phase).toBe('over');
          expect(podiumOf(before).flat().sort()).toEqual([...bots.keys()]);
        }
      ),
      { numRuns: 25 }
    );
  }
);

test('the bot styles differ: with a Short-Circuit in hand, a bolder bot takes longer odds', () => {
  const drawsAt = (bot, short) => {
    const match = matchOf([{}, {}], {
      hand: { ...noPieces(), pcb: 1, short: 1 },
      bag: { pcb: 40, blueprint: 30, battery: 30, short, virus: 0 }
    });
    return botMove(viewFor(match, 0), bot, createRandom(1)).type === 'draw';
  };
  expect(
    [2, 10, 25, 60].map(
      (short) => ['careful', 'steady', 'bold'].filter((bot) => drawsAt(bot, short)).length
    )
  ).toEqual([3, 2, 1, 0]);
});
