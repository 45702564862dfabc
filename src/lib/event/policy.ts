import { hasPrizeFor } from './prizes';
import type { EventSettings, MainGame } from './schema';

/** What this device offers and keeps. Screens ask this, and never whether booth mode is on. */
export interface Policy {
  /** Keeps a player's name, progress, outfit, matches and savings for their next visit. */
  readonly remembersPlayer: boolean;
  /** Runs played or handed in here can win the event's prize, and come with a claim code. */
  readonly takesPrizeEntries: boolean;
  /** A player may follow a link, go Back, install the app, export a file or publish a run. */
  readonly letsPlayerLeave: boolean;
  /** Holds the screen, and makes itself ready for the next visitor when nobody is playing. */
  readonly runsUnattended: boolean;
  readonly offersReplays: boolean;
  readonly offersRetries: boolean;
  /** What Play starts. */
  readonly frontGame: MainGame;
  /** Whether games are played with Assist. */
  readonly assist: 'never' | 'optional' | 'always';
  /** Whether a game or a mode is on the menu, by its id. The front game and each prize's always are. */
  offers(id: string): boolean;
}

/** A visitor has the settings from a published site, and is not one of the event's devices. */
export function policyFor(
  isBoothModeOn: boolean,
  settings: EventSettings | null,
  isVisitor = false
): Policy {
  const eventOffers = (id: string): boolean => settings?.offers.includes(id) ?? true;
  const whenAssistIsOffered = eventOffers('classic') ? 'optional' : 'always';
  const isPersonal = !isBoothModeOn;
  const frontGame = settings?.frontGame ?? 'classic';
  return {
    remembersPlayer: isPersonal,
    takesPrizeEntries: isBoothModeOn && !isVisitor,
    letsPlayerLeave: isPersonal,
    runsUnattended: isBoothModeOn,
    // Replays and retries hold up a queue, so a booth has them only if the organiser allows them.
    offersReplays: isPersonal || (settings?.allowsReplays ?? false),
    offersRetries: isPersonal || (settings?.allowsRetries ?? false),
    assist: eventOffers('assist') ? whenAssistIsOffered : 'never',
    frontGame,
    offers: (id) =>
      (isPersonal && !isVisitor) ||
      id === frontGame ||
      hasPrizeFor(settings, id) ||
      eventOffers(id === 'classic' ? 'thrifty' : id)
  };
}
