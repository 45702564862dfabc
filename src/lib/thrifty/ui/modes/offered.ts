import { OTHER_GAMES, type OtherGame } from '$lib/event/games';
import type { MainGame } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import { OTHER_MODES } from '$lib/thrifty/mode-text';
import type { Mode } from '$lib/thrifty/rules/constants';

/** The modes besides Classic. At a booth they are the organiser's to choose. */
const offeredModes = (): Mode[] => OTHER_MODES.filter(venue.policy.offers);

/** The one of Classic and Showdown that Play does not start, if it is offered. */
export function secondGame(): MainGame | null {
  const other = venue.policy.frontGame === 'classic' ? 'showdown' : 'classic';
  return venue.policy.offers(other) ? other : null;
}

/** The modes that have no button on the title. */
export const moreModes = (): Mode[] => offeredModes().filter((mode) => mode !== 'showdown');

/** They have bombs and swords, so beside a subject without weapons only an organiser can offer them. */
export const offeredOtherGames = (): OtherGame[] =>
  !venue.settings && venue.theme.subject
    ? []
    : (Object.keys(OTHER_GAMES) as OtherGame[]).filter(venue.policy.offers);

/** Showdown for two is not enough by itself at an event that offers only its front game. */
export const hasMoreGames = (): boolean =>
  moreModes().length + offeredOtherGames().length > 0 || secondGame() === 'showdown';
