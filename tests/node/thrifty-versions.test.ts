// Adds a made-up version of Thrifty's rules, as a new folder in rules/versions would, and changes
// nothing else. Screens and help must follow it, and version 1 must stay as it was.
import { render } from 'svelte/server';
import { describe, expect, test, vi } from 'vitest';
import { venue } from '$lib/event/venue.svelte';
import { boardFrom } from '$lib/thrifty/boards/board';
import { prizeBoard } from '$lib/thrifty/boards/prize';
import { UNEDITED } from '$lib/thrifty/boards/run';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { rulesAt, setupAt } from '$lib/thrifty/event-rules';
import { rulesetName } from '$lib/thrifty/mode-text';
import { createBot } from '$lib/thrifty/players/bots';
import { achievementText } from '$lib/thrifty/progress/achievements';
import { factsOf } from '$lib/thrifty/rules/facts';
import { playGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { newestRules, rulesetById } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import MoreGames from '$lib/thrifty/ui/modes/MoreGames.svelte';
import RankBadge from '$lib/thrifty/ui/over/RankBadge.svelte';
import ComboLights from '$lib/thrifty/ui/play/ComboLights.svelte';
import RoundCard from '$lib/thrifty/ui/play/RoundCard.svelte';
import Help from '$lib/thrifty/ui/title/Help.svelte';
import Poster from '$lib/thrifty/ui/title/Poster.svelte';
import { eventWith } from '../support/events';
import { textOf } from '../support/render';

vi.hoisted(() => {
  vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => undefined });
});
vi.mock('$app/state', () => ({ page: { url: new URL('http://localhost/') } }));
vi.mock('$lib/thrifty/rules/versions', async () => {
  const { VERSION_1 } = await import('$lib/thrifty/rules/versions/v1/tables');
  const { VERSION_2 } = await import('$lib/thrifty/rules/versions/v2/tables');
  const { classic, eco, pistol } = VERSION_1;
  const madeUp = {
    classic: {
      ...classic,
      rounds: classic.rounds.slice(0, 3).map((round) => ({ ...round, budget: 6100 })),
      categories: {
        ...classic.categories,
        weapon: { ...classic.categories.weapon, minPrice: 1150, maxPrice: 2350 }
      },
      powerUps: { ...classic.powerUps, budgetBoost: { weight: 12, amount: 750 } },
      score: { ...classic.score, perCredit: 7, perSecond: 11, bust: -900 },
      comboTenths: { ...classic.comboTenths, speed: 17 },
      comboNeeds: { ...classic.comboNeeds, seconds: 9 },
      ranks: {
        grades: [
          { grade: 'S', title: 'Magnate', from: 90000 },
          { grade: 'F', title: 'Novice', from: 0 }
        ],
        stars: [91000, 92000, 93000]
      }
    },
    eco: { ...eco, cost: { perSecond: 85, unranked: 9999 } },
    pistol: { ...pistol, best: 'lowest' }
  };
  return { VERSIONS: { 1: VERSION_1, 2: { ...VERSION_2, ...madeUp } } };
});

const play = (setup) => playGame(setup, createBot('expert', setup.seed));
const game = play(newSetup(3));

function runOf(setup, name) {
  const facts = factsOf(play(setup));
  const played = { id: name, eventId: 'e', deviceId: 'd', endedAt: 0, pauses: 0 };
  return { ...UNEDITED, ...facts, ...played, name, origin: 'fresh', venue: 'booth' };
}

function namesOn(ruleset, runs) {
  const scope = { eventId: 'e', origin: 'fresh', ruleset };
  const calendar = { timeZone: 'UTC', dayStartsAt: 0 };
  const query = { scope, period: 'all', everyRun: false, calendar, now: 0, limit: 10 };
  return boardFrom(runs, query).rows.map(({ run }) => run.name);
}

describe('the new version', () => {
  test('is played, recorded and verified', () => {
    expect(game.results.map(({ budget }) => budget)).toEqual([6100, 6100, 6100]);
    expect(factsOf(verifyReplay(encodeReplay(game)))).toEqual(factsOf(game));
    expect(factsOf(game).ruleset).toBe('v2-classic');
  });

  test('is what the guide, the poster and the list of modes tell', () => {
    expect(venue.settings).toBeNull();
    const guide = textOf(render(Help, { props: {} }));
    expect(guide).toContain('the credits that are left × 7, and 11 for each second left');
    expect(guide).toContain('Weapon 1,150 to 2,350');
    expect(guide).toContain('−900 points');
    expect(guide).toContain('×1.7 Speed Demon 9 s or more left');
    expect(guide).toContain('Budget Boost +750 credits');
    expect(textOf(render(Poster, { props: {} }))).toMatch(/1150.*\+750/);
    expect(textOf(render(MoreGames, { props: {} }))).toContain('plus 85 a second');
  });

  test('is what a game shows', () => {
    const { setup, results, round } = game;
    const card = textOf(render(RoundCard, { props: { setup, results: [results[0]], round: 1 } }));
    expect(card).toMatch(/credits left × 7 .* s left × 11/);
    expect(card).toContain('with 6,100 to spend');
    const lights = { status: { combos: [] }, rules: round.rules };
    expect(textOf(render(ComboLights, { props: lights }))).toContain('9 s or more left ×1.7');
    const badge = textOf(render(RankBadge, { props: { setup, score: 80000 } }));
    expect(badge).toMatch(/Novice.*10,000 more for rank S/);
    expect(achievementText('rankS')).toMatchObject({ name: 'Magnate', how: 'Score 90,000' });
  });

  test('says how its scores compare', () => {
    const runs = [1, 2, 3].map((seed) => runOf(newSetup(seed, { mode: 'pistol' }), `P${seed}`));
    const lowestFirst = runs.toSorted((a, b) => a.score - b.score).map(({ name }) => name);
    expect(namesOn('v2-pistol', runs)).toEqual(lowestFirst);
  });
});

describe('version 1', () => {
  const { settings } = eventWith({ prize: { from: '', until: '', attempts: 0 } });

  test('is still shown by its own numbers', () => {
    const { setup, results } = play(newSetup(3, {}, 1));
    const card = textOf(render(RoundCard, { props: { setup, results: [results[0]], round: 1 } }));
    expect(card).toMatch(/credits left × 2 .* s left × 30/);
    expect(textOf(render(RankBadge, { props: { setup, score: 36000 } }))).toContain(
      'Thrift Master'
    );
  });

  test('keeps its boards, under a name of their own', () => {
    const runs = [runOf(newSetup(3, {}, 1), 'Old'), runOf(newSetup(3), 'New')];
    expect(namesOn('v1-classic', runs)).toEqual(['Old']);
    expect(namesOn('v2-classic', runs)).toEqual(['New']);
    expect(rulesetName(rulesetById('v1-classic'))).toBe('Classic + rules of version 1');
  });

  test('goes on in the modes that did not change', () => {
    expect(newestRules('arcade').id).toBe('v1-arcade');
  });

  test.each([1, undefined])('goes on at an event that began with it (%s)', (rulesVersion) => {
    const event = { ...settings, rulesVersion };
    expect(rulesAt(event).id).toBe('v1-classic');
    expect(prizeBoard([runOf(setupAt(event, 3, {}), 'Ana')], prizesAt(event)[0])).toHaveLength(1);
  });
});

test('an id from a newer hub is shown as Classic, and can win nothing', () => {
  for (const id of ['v3-classic', 'v1-constructor', 'nonsense'])
    expect(rulesetById(id)).toMatchObject({ id, mode: 'classic', canWinPrize: false });
});
