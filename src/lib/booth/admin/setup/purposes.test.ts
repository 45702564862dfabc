import { expect, test } from 'vitest';
import { newEvent, withChanges } from '$lib/event/events';
import { policyFor } from '$lib/event/policy';
import { parseEvent } from '$lib/event/schema';
import { THEMES } from '$lib/event/themes';
import { MODES } from '$lib/thrifty/rules/constants';
import { prizeWith } from '$tests/support/events';
import { withFrontGame, withOffer } from './offers';
import { purposes, settingsFor } from './purposes';

const basics = { name: 'Fair', timeZone: 'UTC', dayStartsAt: 0, publicAddress: '' };
const event = newEvent('e'.repeat(24), 0, basics, THEMES.cloud.colours, 1);
const changed = (settings) => parseEvent(withChanges(event, { settings })).settings;
const offered = (settings) =>
  [...MODES, 'riskbag', 'quest'].filter(policyFor(true, settings).offers);

test.each(Object.entries(purposes()))(
  'a new event for %s offers its front game and Assist, and nothing else',
  (id, { frontGame }) => {
    const settings = changed(settingsFor(id, event.settings));
    expect(offered(settings)).toEqual([frontGame]);
    expect(policyFor(true, settings)).toMatchObject({ frontGame, assist: 'optional' });
  }
);

test('a purpose keeps a prize’s name, and leaves alone one that has been played for', () => {
  const current = changed({ prize: prizeWith() });
  expect(settingsFor('contest', current).prize).toMatchObject({ name: 'The Cup', attempts: 3 });
  expect(settingsFor('lesson', current).prize).toBeNull();
  expect(settingsFor('lesson', current, true)).not.toHaveProperty('prize');
});

test('the old front game stays on offer only if the organiser had added the new one', () => {
  const both = changed({ offers: withOffer(event.settings.offers, 'showdown', true) });
  expect(offered(changed(withFrontGame(both, 'showdown')))).toEqual(['classic', 'showdown']);
  const swapped = changed(withFrontGame(event.settings, 'showdown'));
  expect(offered(changed(withFrontGame(swapped, 'classic')))).toEqual(['classic']);
});
