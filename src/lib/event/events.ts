import { canonical, laterOf } from '$lib/core/canonical';
import { shortCode } from '$lib/core/short-code';
import type { BoothEvent, EventSettings } from './schema';
import type { Colours } from './themes';

export const AGE_GROUPS = ['Under 13', '13–17', '18–24', '25–34', '35–49', '50 and over'];
export const NO_PICTURES: BoothEvent['pictures'] = { revision: 0, byName: {} };

type Basics = Pick<EventSettings, 'name' | 'timeZone' | 'dayStartsAt' | 'publicAddress'>;

export function newEvent(
  id: string,
  createdAt: number,
  basics: Basics,
  colours: Colours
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
      revision: 0,
      offers: ['thrifty', 'classic', 'assist'],
      allowsReplays: false,
      allowsRetries: false,
      idleSeconds: 30,
      blockedWords: [],
      prize: null,
      contact: null,
      asksAgeGroup: false,
      brand
    },
    pictures: NO_PICTURES,
    result: null
  };
}

function newerOf<Part extends { revision: number }>(a: Part, b: Part): Part {
  if (a.revision === b.revision) return laterOf(a, b);
  return a.revision > b.revision ? a : b;
}

/** Joins two copies of one event, with the same result in any order. */
export function mergeEvents(a: BoothEvent, b: BoothEvent): BoothEvent {
  return {
    id: a.id,
    createdAt: Math.min(a.createdAt, b.createdAt),
    settings: newerOf(a.settings, b.settings),
    pictures: newerOf(a.pictures, b.pictures),
    result: a.result && b.result ? laterOf(a.result, b.result) : (a.result ?? b.result)
  };
}

/** The same on two devices when they hold the same event with the same settings. */
export const matchingCode = ({ id, settings }: BoothEvent): string =>
  shortCode(canonical({ id, settings }));
