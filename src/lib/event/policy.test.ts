import { expect, test } from 'vitest';
import { eventWith } from '$tests/support/events';
import { policyFor } from './policy';

const settingsWith = (changes) => eventWith(changes).settings;

test('a personal device offers everything and remembers its player, whatever the event says', () => {
  const strict = settingsWith({ offers: ['classic'], allowsReplays: false, allowsRetries: false });
  const policy = policyFor(false, strict);
  expect(policy).toMatchObject({
    remembersPlayer: true,
    letsPlayerLeave: true,
    takesPrizeEntries: false,
    runsUnattended: false,
    offersReplays: true,
    offersRetries: true
  });
  expect(policy.offers('riskbag')).toBe(true);
});

test('a booth remembers nobody, and offers only what the organiser chose', () => {
  const chosen = settingsWith({ offers: ['classic', 'eco'], allowsReplays: true });
  const policy = policyFor(true, { ...chosen, allowsRetries: false });
  expect(policy).toMatchObject({
    remembersPlayer: false,
    letsPlayerLeave: false,
    takesPrizeEntries: true,
    runsUnattended: true,
    offersReplays: true,
    offersRetries: false
  });
  expect(['eco', 'endless', 'riskbag'].filter(policy.offers)).toEqual(['eco']);
  expect(policyFor(true, null)).toMatchObject({ offersReplays: false, offersRetries: false });
});

test.each([
  [['classic', 'assist'], 'optional'],
  [['classic'], 'never'],
  [['assist'], 'always']
])('an event that offers %j makes Assist %s on every device', (offers, assist) => {
  for (const isBooth of [true, false])
    expect(policyFor(isBooth, settingsWith({ offers })).assist).toBe(assist);
});
