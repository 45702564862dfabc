import { expect, test } from 'vitest';
import { AGE_GROUPS } from '$lib/event/age-groups';
import { ageChoices, detailsFrom, NO_ANSWERS, problemWith } from './answers';
import { toContact } from './contact';

const asked = { label: 'Email', consent: 'For the prize.', marketing: 'News.', accepts: 'email' };
const prize = { wording: asked.consent, at: 1 };
const marketing = { wording: asked.marketing, at: 2 };
const given = { ...NO_ANSWERS, saysOldEnough: true, contact: ' sam@example.org ', prize };

test.each([
  ['Under 13', true, undefined, false],
  ['Under 13', true, 13, false],
  ['13–17', null, undefined, false],
  ['13–17', false, undefined, false],
  ['13–17', true, undefined, true],
  ['13–17', true, 18, false],
  ['13–17', null, 13, true],
  ['18–24', null, undefined, true],
  ['18–24', null, 21, false],
  ['50 and over', null, 21, true],
  ['', null, undefined, false],
  ['', false, undefined, false]
])('age group "%s", says old enough %s, minimum %s: a contact is kept: %s', (...row) => {
  const [ageGroup, saysOldEnough, minAge, isKept] = row;
  const kept = detailsFrom({ ...given, ageGroup, saysOldEnough }, { ...asked, minAge });
  expect(kept?.contact ?? '').toBe(isKept ? 'sam@example.org' : '');
});

test.each([
  [
    { prize, marketing: undefined },
    { prize, marketing: null }
  ],
  [
    { prize: undefined, marketing },
    { prize: null, marketing }
  ],
  [
    { prize, marketing },
    { prize, marketing }
  ]
])('each consent stands alone, with its own time and wording: %j', (agreed, kept) => {
  expect(toContact(detailsFrom({ ...given, ...agreed }, asked))).toMatchObject(kept);
});

test.each([
  [13, '13–17', 'Under 13'],
  [14, '14–17', '13'],
  [16, '16–17', '13–15'],
  [18, '18–24', '13–17'],
  [21, '21–24', '18–20']
])(
  'with a minimum of %i, one answer decides: %s is old enough, and %s is not',
  (minAge, ...edge) => {
    const choices = ageChoices(minAge);
    const kept = choices.map(([, age]) => detailsFrom({ ...given, ...age }, { ...asked, minAge }));
    const first = kept.findIndex(({ contact }) => contact);
    expect([choices[first][0], choices[first - 1][0]]).toEqual(edge);
    expect(kept.slice(first).every(({ contact }) => contact)).toBe(true);
    expect([...new Set(kept.map(({ ageGroup }) => ageGroup))]).toEqual(AGE_GROUPS);
  }
);

test('a contact needs a consent, and a consent needs a contact', () => {
  const [noConsent, noContact] = [
    { ...given, prize: undefined },
    { ...given, contact: ' ' }
  ];
  expect(problemWith(noConsent, asked).code).toBe('contact.needsConsent');
  expect(problemWith(noContact, asked).code).toBe('contact.missing');
  for (const answers of [noConsent, noContact]) expect(detailsFrom(answers, asked)).toBeUndefined();
});

test.each([
  ['email', 'o’brien+fair@bücher.example', undefined],
  ['email', 'sam@example', 'contact.badEmail'],
  ['email', 'sam@example,org', 'contact.badEmail'],
  ['email', 'sam @example.org', 'contact.badEmail'],
  ['email', 'sam@@example.org', 'contact.badEmail'],
  ['email', '07700900123', 'contact.badEmail'],
  ['either', '+44 (0)7700 900-123', undefined],
  ['either', 'call me', 'contact.badEmailOrPhone'],
  ['phone', '123', 'contact.badPhone'],
  ['text', '@sam', undefined],
  ['text', 'sam@example', 'contact.badEmail']
])('as %s, "%s" gives %s', (accepts, contact, code) => {
  expect(problemWith({ ...given, contact }, { ...asked, accepts })?.code).toBe(code);
});
