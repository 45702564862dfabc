// Adds a made-up version of Risk Bag's rules, as a new file in rules/versions would, and changes
// nothing else. Screens, bots and rooms must follow it, and version 1 must stay as it was.
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { render } from 'svelte/server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { store } from '$lib/riskbag/client/store.svelte';
import { makeAutoMove } from '$lib/riskbag/players/auto-play';
import { botMatch } from '$lib/riskbag/players/simulation';
import { startMatch } from '$lib/riskbag/rules/engine';
import { quickLineUp } from '$lib/riskbag/rules/line-up';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import { V1 } from '$lib/riskbag/rules/versions/v1';
import { extras } from '$lib/riskbag/ui/extras.svelte';
import LineUp from '$lib/riskbag/ui/LineUp.svelte';
import RiskBag from '$lib/riskbag/ui/RiskBag.svelte';
import RulesDialog from '$lib/riskbag/ui/RulesDialog.svelte';
import { afterAction, newRoom, parseRoom, withPerson } from '$hub/rooms/room-state';
import { textOf } from '../support/render';
import { played } from '../support/riskbag';

vi.mock('$app/state', () => ({ page: { url: new URL('http://localhost/riskbag/') } }));
vi.mock('$lib/riskbag/rules/versions', async () => {
  const { V1 } = await import('$lib/riskbag/rules/versions/v1');
  const cost = { pcb: 4, blueprint: 0, battery: 1 };
  const madeUp = {
    ...V1,
    version: 2,
    maxPlayers: 3,
    startHp: 6,
    maxHp: 9,
    bagPerPlayer: { pcb: 11, blueprint: 2, battery: 13, short: 4, virus: 3 },
    overclock: { fromRound: 2, shortsPerPlayer: 5, drawsPerRound: 4 },
    costs: Object.fromEntries(Object.keys(V1.costs).map((item) => [item, cost])),
    offers: 2,
    tradeGives: 4,
    trojanDraws: 7,
    ddosDraws: 1,
    phishingTakes: 5
  };
  return { RULESETS: { 1: V1, 2: madeUp }, CURRENT_RULES: madeUp };
});

const START = { now: 0, seed: 1 };
const STORED_MATCH = JSON.parse(readFileSync('tests/stored/riskbag-match-v1.json', 'utf8'));

vi.stubGlobal('document', { hidden: false });
await extras.load();
beforeEach(async () => {
  await store.open();
  await store.saveMatch(null);
});

const shownBy = (component, props = {}) => textOf(render(component, { props }));

/** The whole page, on a device that has `match` stored. */
function pageWith(match) {
  void store.saveMatch({ id: 'stored', match, clock: 0 });
  return shownBy(RiskBag);
}

function newMatch(rules) {
  const entrants = ['Ana', 'Bo'].map((name) => ({ id: name, name, bot: null }));
  return startMatch(rules, entrants, { overclock: true, isShared: false, isTimed: false }, START);
}

const inMarket = (rules) => played(newMatch(rules), [0, 'pass'], [1, 'pass']);

describe('the screens', () => {
  test('the lobby sets up a match by the new rules', () => {
    const lineUp = shownBy(LineUp, { rules: CURRENT_RULES, usual: quickLineUp('Ana', randomUUID) });
    expect(lineUp).toContain('more dangerous from round 2.');
    expect(lineUp).not.toContain('Add a bot');
  });

  test.each([
    ['starts with 6 health points', 'starts with 3 health points'],
    [
      'PCB 11 Blueprint 2 Battery 13 Short-Circuit 4',
      'PCB 6 Blueprint 4 Battery 6 Short-Circuit 1'
    ],
    ['any 4 materials for 1', 'any 3 materials for 1'],
    ['4 in round 2, 8 in round 3', '1 in round 3, 2 in round 4'],
    [
      'Gain 1 HP, up to 9. Costs PCB 4 Battery 1',
      'Gain 1 HP, up to 4. Costs Blueprint 1 Battery 2'
    ],
    ['One enemy gets 7 forced draws.', 'One enemy gets 3 forced draws.'],
    ['Every enemy gets 1 forced draw.', 'Every enemy gets 2 forced draws.'],
    ['Steal up to 5 materials', 'Steal up to 2 materials']
  ])('the help says "%s", and for version 1 "%s"', (madeUp, original) => {
    expect(shownBy(RulesDialog, { rules: CURRENT_RULES })).toContain(madeUp);
    expect(shownBy(RulesDialog, { rules: V1 })).toContain(original);
  });

  test('a new match shows its own HP, bag, market and Overclock', () => {
    expect(pageWith(newMatch(CURRENT_RULES))).toMatch(/Bo.*: 6 HP.*Bag 66/);
    const market = inMarket(CURRENT_RULES);
    expect(pageWith(market).match(/Costs PCB 4 Battery 1/g)).toHaveLength(2);
    const secondRound = played(market, [0, 'leaveMarket'], [1, 'leaveMarket']);
    expect(pageWith(secondRound)).toMatch(/Round 2 Overclock \+4.*Short-Circuit 18/);
  });

  test('a stored version 1 match shows the prices that it began with', () => {
    const seats = STORED_MATCH.seats.map((seat) => ({ ...seat, bot: null }));
    const page = pageWith({ ...STORED_MATCH, seats, phase: 'market', waiting: [0] });
    expect(page).toContain('Every enemy gets 2 forced draws. Costs PCB 2 Blueprint 1 Battery 2');
  });

  test('a stored match that names no version is version 1', () => {
    const match = inMarket(V1);
    expect(pageWith({ ...match, version: undefined })).toBe(pageWith(match));
  });

  test('a match from a newer app asks for an update, and is kept', async () => {
    const newer = { version: 3, shape: 'unknown' };
    expect(pageWith(newer)).toContain('Update the app');
    await store.open();
    expect(store.saved.match).toEqual(newer);
  });
});

describe('the bots', () => {
  test('finish matches by the new rules, and pay the new prices', () => {
    const paid = [];
    for (let seed = 1; seed <= 10; seed++) {
      const states = [...botMatch(CURRENT_RULES, ['careful', 'steady', 'bold'], seed)];
      expect(states.at(-1)).toMatchObject({ version: 2, phase: 'over' });
      for (const [at, after] of states.slice(1).entries()) {
        const before = states[at];
        const { id, type, seat } = after.log.at(-1);
        const hasJustBought = type === 'bought' && id !== before.log.at(-1).id;
        if (hasJustBought) paid.push(before.seats[seat].vault.pcb - after.seats[seat].vault.pcb);
      }
    }
    expect(new Set(paid)).toEqual(new Set([4]));
  });

  test('finish the stored version 1 match exactly as the released code did', () => {
    let match = STORED_MATCH;
    for (let seed = 0; match.phase !== 'over'; seed++)
      match = makeAutoMove(match, { now: 0, seed });
    const { version, round, outs, bag } = match;
    expect({ version, round, outs, bag }).toEqual({
      version: 1,
      round: 11,
      outs: [[1], [2]],
      bag: { pcb: 5, blueprint: 2, battery: 7, short: 30, virus: 3 }
    });
  });
});

describe('a room', () => {
  const person = (name, rulesVersion) => ({ seatHash: name, name, rulesVersion });
  const started = (room) =>
    [
      { type: 'addBot', bot: 'bold' },
      { type: 'ready', isReady: true }
    ].reduce((before, action) => afterAction(before, 'Ana', action, START), room);
  const refusedWith = (code) => expect.objectContaining({ code });

  test.each([
    [1, 1, 3],
    [2, 2, 6],
    [3, 2, 6]
  ])('opened by an app with version %i plays version %i', (appVersion, version, hp) => {
    const { match } = started(newRoom(person('Ana', appVersion)));
    expect(match).toMatchObject({ version, seats: [{ hp }, { hp }] });
  });

  test('stored with no version plays version 1, and a newer app can join it', () => {
    const room = parseRoom(
      JSON.stringify({ ...newRoom(person('Ana', 2)), rulesVersion: undefined })
    );
    expect(started(room).match.version).toBe(1);
    expect(withPerson(room, person('Bo', 2)).members).toHaveLength(2);
  });

  test('refuses an app that is too old for it, and more players than its rules allow', () => {
    const room = newRoom(person('Ana', 2));
    expect(() => withPerson(room, person('Bo', 1))).toThrow(refusedWith('room.appTooOld'));
    const full = withPerson(withPerson(room, person('Bo', 2)), person('Cy', 2));
    expect(() => withPerson(full, person('Di', 2))).toThrow(refusedWith('room.full'));
  });
});
