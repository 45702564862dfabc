import { canonical } from '$lib/core/canonical';
import { shortCode } from '$lib/core/short-code';
import { MAIN_PRIZE } from './prizes';
import type { BoothEvent, Brand, ContactQuestion, EventSettings, Prize } from './schema';
import type { Colours } from './themes';

export const minimumAge = ({ minAge = 16 }: ContactQuestion): number => minAge;
export const NO_PICTURES: BoothEvent['pictures'] = { revision: 0, byName: {} };

type Basics = Pick<EventSettings, 'name' | 'timeZone' | 'dayStartsAt' | 'publicAddress'>;

/** It offers Classic, at both speeds, and nothing else until its organiser adds more. */
export function newEvent(
  id: string,
  createdAt: number,
  basics: Basics,
  colours: Colours,
  rulesVersion: number
): BoothEvent {
  const brand = {
    title: '',
    tagline: '',
    colours,
    mascotName: '',
    lines: {},
    itemNames: {},
    sponsor: null
  };
  return {
    id,
    createdAt,
    settings: {
      ...basics,
      offers: ['thrifty', 'classic', 'assist'],
      rulesVersion,
      allowsReplays: false,
      allowsRetries: false,
      idleSeconds: 30,
      blockedWords: [],
      prize: null,
      contact: null,
      asksAgeGroup: false,
      brand
    },
    revisions: {},
    pictures: NO_PICTURES,
    result: null
  };
}

export interface SettingChanges {
  settings?: Partial<Omit<EventSettings, 'brand'>>;
  brand?: Partial<Brand>;
}

export function withChanges(event: BoothEvent, { settings, brand }: SettingChanges): BoothEvent {
  const before = event.settings;
  const after = { ...before, ...settings, brand: { ...before.brand, ...brand } };
  if (settings?.morePrizes) after.morePrizes = { ...before.morePrizes, ...settings.morePrizes };
  return { ...event, settings: after };
}

/** The change that sets these prizes, by id, and leaves the others alone. Null removes one. */
export function prizeChanges(prizes: Record<string, Prize | null>): Partial<EventSettings> {
  const { [MAIN_PRIZE]: prize, ...morePrizes } = prizes;
  return {
    ...(MAIN_PRIZE in prizes && { prize }),
    ...(Object.keys(morePrizes).length > 0 && { morePrizes })
  };
}

/** The same on two devices when they hold the same event with the same settings. */
export const eventCode = ({ id, settings }: BoothEvent): string =>
  shortCode(canonical({ id, settings }));
