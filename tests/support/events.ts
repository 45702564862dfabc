import { newEvent } from '$lib/event/events';
import { THEMES } from '$lib/event/themes';
import { MODES } from '$lib/thrifty/rules/constants';
import { FAR_HOUR } from './noon';

const EVERYTHING = ['thrifty', 'riskbag', 'quest', 'assist', ...MODES];

/** An event whose organiser has put everything on offer. */
export function eventWith(settings = {}, brand = {}) {
  const basics = {
    name: 'Winter Fair',
    timeZone: 'Europe/Berlin',
    dayStartsAt: FAR_HOUR,
    publicAddress: 'https://example.org/play/'
  };
  const event = newEvent('e'.repeat(24), Date.now(), basics, THEMES.cloud.colours, 1);
  return {
    ...event,
    settings: {
      ...event.settings,
      offers: EVERYTHING,
      ...settings,
      brand: { ...event.settings.brand, ...brand }
    }
  };
}

export const prizeWith = (fields = {}) => ({
  name: 'The Cup',
  from: '',
  until: '',
  attempts: 0,
  places: 3,
  devices: 1,
  ...fields
});
