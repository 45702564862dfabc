// What an event can be for, and the settings that suit each answer.
import { MAIN_PRIZE, prizesIn } from '$lib/event/prizes';
import type { EventSettings, MainGame, Prize } from '$lib/event/schema';
import { withFrontGame } from './offers';

/** Its name is stored in the organiser's language, and is then their own text. */
export const defaultPrize = (): Prize => ({
  name: 'The Grand Prize',
  from: '',
  until: '',
  attempts: 0,
  places: 3,
  draw: false
});

interface Purpose {
  name: string;
  /** What choosing it sets. */
  effect: string;
  icon: string;
  frontGame: MainGame;
  prize: Pick<Prize, 'attempts' | 'places'> | null;
  settings: Partial<EventSettings>;
}

export type PurposeId = 'stand' | 'lesson' | 'contest' | 'link';

export const purposes = (): Record<PurposeId, Purpose> => ({
  stand: {
    name: 'A booth at a fair',
    effect: 'One game a turn keeps the queue moving, and the best three win a prize.',
    icon: 'M3 9l2-5h14l2 5q-3 4-6 0-3 4-6 0-3 4-6 0zM5 12v8h14v-8M5 16h14',
    frontGame: 'classic',
    prize: { attempts: 0, places: 3 },
    settings: { allowsReplays: false, allowsRetries: false, idleSeconds: 30 }
  },
  lesson: {
    name: 'A class or workshop',
    effect:
      'Showdown teaches saving, with replays and time to talk. No prize, and no personal details.',
    icon: 'M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6M22 9v6',
    frontGame: 'showdown',
    prize: null,
    settings: {
      allowsReplays: true,
      allowsRetries: true,
      idleSeconds: 180,
      contact: null,
      asksAgeGroup: false
    }
  },
  contest: {
    name: 'A contest in a team',
    effect: 'Everyone gets three attempts and can watch the replays. There is one winning place.',
    icon: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
    frontGame: 'classic',
    prize: { attempts: 3, places: 1 },
    settings: { allowsReplays: true, allowsRetries: true, idleSeconds: 60 }
  },
  link: {
    name: 'A link to share',
    effect: 'People play on their own phones, as often as they like. There is no prize.',
    icon: 'M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2zM11 18h2',
    frontGame: 'classic',
    prize: null,
    settings: { allowsReplays: true, allowsRetries: true, idleSeconds: 60 }
  }
});

/** The changes that a purpose makes. A prize that people may have played for is left alone, and so are several. */
export function settingsFor(
  purpose: PurposeId,
  current: EventSettings,
  keepsPrize = false
): Partial<EventSettings> {
  const { frontGame, prize, settings } = purposes()[purpose];
  const changes = { purpose, ...settings, ...withFrontGame(current, frontGame) };
  if (keepsPrize || prizesIn(current).some(({ id }) => id !== MAIN_PRIZE)) return changes;
  return {
    ...changes,
    prize: prize && { ...(current.prize ?? defaultPrize()), ...prize, game: frontGame }
  };
}
