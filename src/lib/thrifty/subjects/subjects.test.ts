import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test } from 'vitest';
import { foreignWordsIn } from '$tests/support/foreign-words';
import { SUBJECT_IDS } from '$lib/core/subject-ids';
import { LIMITS } from '$lib/event/schema';
import { itemArt } from '$lib/thrifty/art/gear';
import { jerseyArt } from '$lib/thrifty/art/jersey';
import { JERSEYS } from '$lib/thrifty/art/unlocks';
import { agentText, MODE_TEXT } from '$lib/thrifty/mode-text';
import { createBot } from '$lib/thrifty/players/bots';
import { powerUpText } from '$lib/thrifty/power-up-text';
import { ACHIEVEMENTS, achievementText } from '$lib/thrifty/progress/achievements';
import { AGENTS, CATEGORIES, COMBOS, MODES } from '$lib/thrifty/rules/constants';
import { playGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { newestRules } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import { pitch } from '$lib/thrifty/title-text';
import { comboText } from '$lib/thrifty/text';
import { LINES, usualLine } from '$lib/thrifty/ui/play/mascot-lines';
import { SUBJECTS } from './all';
import { followChoice } from './current';
import { esportsWords } from './esports/words';
import { formatMoney, priceText } from './money';
import { rankTitle, roundName, say, subjectWords } from './words';

const classic = newestRules('classic');
const placeholdersIn = (sentence) => (sentence.match(/{\w+}/g) ?? []).sort();
const PLACEHOLDERS = new Proxy({}, { get: (_, name) => `{${name}}` });

/** Everything in the tables of text, for every mode. */
const allText = () =>
  MODES.flatMap((mode) => {
    const rules = newestRules(mode);
    const { name, rule, intro } = MODE_TEXT[mode];
    return [
      [name, rule(rules), ...intro(rules)],
      rules.rounds.map(roundName),
      rules.ranks?.grades.map(rankTitle) ?? [],
      COMBOS.flatMap((combo) => Object.values(comboText(rules, combo))),
      Object.values(powerUpText(rules)).flatMap(Object.values),
      AGENTS.map(agentText).flatMap(({ name, ability, help }) => [name, ability, help(rules)]),
      Object.keys(ACHIEVEMENTS).map(achievementText).flatMap(Object.values),
      Object.keys(LINES).map(usualLine),
      Object.values(subjectWords().sentences({ currency: subjectWords().currency })),
      Object.values(subjectWords().categories)
    ].flat();
  }).join('\n');

const playEveryMode = () =>
  MODES.filter((mode) => !newestRules(mode).match).map((mode) => {
    const game = playGame(newSetup(7, { mode }), createBot('regular', 7));
    return [encodeReplay(game), game.results];
  });

afterEach(() => followChoice(() => ({})));

test('every subject that an event can name is built', () => {
  expect(['esports', ...Object.keys(SUBJECTS)]).toEqual(SUBJECT_IDS);
});

test('the list of words finds those of the esports squad', () => {
  expect(foreignWordsIn(allText())).toEqual(
    expect.arrayContaining(['squad', 'credits', 'pistol', 'jett', 'loadout', 'blast', 'eco'])
  );
});

describe.each(Object.entries(SUBJECTS))('%s', (_, source) => {
  const json = JSON.stringify(source);
  const subject = JSON.parse(json);
  const choose = (names = {}) => followChoice(() => ({ subject, names }));

  test('is plain data, small enough for a published site’s first load', () => {
    expect(subject).toEqual(source);
    expect(json).not.toMatch(/NaN|undefined/);
    expect(gzipSync(json).length).toBeLessThan(8000);
  });

  test('has no weapon, no company and no esports word in any table of text', () => {
    choose();
    expect(foreignWordsIn(`${allText()} ${pitch()}`)).toEqual([]);
  });

  test('changes no score and no replay', () => {
    const plain = playEveryMode();
    choose({ currency: 'pounds', round1: 'First' });
    expect(playEveryMode()).toEqual(plain);
  });

  test('gives each category an outline of its own', () => {
    choose();
    const outlines = CATEGORIES.map((category) => itemArt(category, '#ff0000')[0].d);
    expect(outlines).toEqual(CATEGORIES.map((category) => subject.items.outlines[category]));
    expect(new Set(outlines).size).toBe(CATEGORIES.length);
  });

  test('has a catcher for everything that can be worn, and leaves no colour unnamed', () => {
    choose();
    expect(Object.keys(subject.catchers.outfits).sort()).toEqual(
      [...Object.keys(JERSEYS), ...AGENTS].sort()
    );
    const layers = [
      ...jerseyArt('#112233', '#445566'),
      ...Object.values(subject.catchers.outfits).flat(),
      ...CATEGORIES.flatMap((category) => itemArt(category, '#ff0000'))
    ];
    for (const { fill = '#', stroke = '#' } of layers) expect(fill[0] + stroke[0]).toBe('##');
  });

  test('uses the same placeholders as the default, and lines that fit the speech bubble', () => {
    choose();
    const own = subjectWords().sentences(PLACEHOLDERS);
    for (const [key, sentence] of Object.entries(esportsWords().sentences(PLACEHOLDERS)))
      expect(placeholdersIn(own[key]), key).toEqual(placeholdersIn(sentence));
    for (const [moment, line] of Object.entries(subjectWords().lines)) {
      expect(LINES).toHaveProperty(moment);
      expect(line.length).toBeLessThanOrEqual(LIMITS.line);
    }
  });

  test('gives way to the organiser’s names, unless they are empty', () => {
    choose({ currency: '$& {x}', round1: 'First', round2: '', rankS: 'Top' });
    expect(say('leftOver', { amount: 5, rate: 2 })).toBe('5 $& {x} left × 2');
    expect(classic.rounds.slice(0, 2).map(roundName)).toEqual(['First', subjectWords().rounds.Eco]);
    expect(classic.ranks.grades.slice(0, 2).map(rankTitle)).toEqual([
      'Top',
      subjectWords().ranks.A
    ]);
  });
});

test('a teenager’s prices have cents, and the others’ do not', () => {
  const shown = () => [formatMoney(4500), formatMoney(-50), priceText(1800)];
  expect(shown()).toEqual(['4,500', '−50', '1800']);
  followChoice(() => ({ subject: SUBJECTS.teen }));
  expect(shown()).toEqual(['45.00', '−0.50', '18.00']);
});
