import { venue } from './venue.svelte';

/** The games beside Thrifty, by the id that an event offers them under. */
export const OTHER_GAMES = {
  riskbag: {
    name: 'Risk Bag',
    path: '/riskbag/',
    icon: 'M9 7 7 3h10l-2 4q6 4 6 10 0 4-9 4t-9-4q0-6 6-10zM9 7h6'
  }
} as const;

export const isOnOffer = (id: string): boolean => !venue.isBooth || venue.offers(id);
