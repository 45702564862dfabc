import { plural } from '$lib/core/format';
import { locale } from '$lib/core/language';
import { minimumAge } from '$lib/event/events';
import { prizesIn } from '$lib/event/prizes';
import type { EventSettings, Prize } from '$lib/event/schema';
import { organiserOf, paragraphs } from './templates';

const shown = (time: string): string =>
  new Date(`${time}Z`).toLocaleString(locale(), {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: 'UTC'
  });

function hoursOf({ from, until }: Prize): string {
  if (from && until) return `A game must start between ${shown(from)} and ${shown(until)}.`;
  if (until) return `A game must start before ${shown(until)}.`;
  if (from) return `Games count from ${shown(from)} until we close the prize.`;
  return 'Games count until we close the prize.';
}

function attemptsOf({ attempts }: Prize): string {
  if (attempts === 0) return 'You may play as often as you like, and your best game counts.';
  return plural(attempts, [
    'You have one attempt, which is used as the game starts.',
    'You have # attempts, each used as its game starts, and the best of them counts.'
  ]);
}

function termsOf(prize: Prize): string {
  return [
    prize.game === 'showdown'
      ? `${prize.name}: this prize is played for in Showdown.`
      : `${prize.name}: this prize is played for in Classic.`,
    hoursOf(prize),
    attemptsOf(prize),
    prize.finalists &&
      `The top ${prize.finalists} players meet in a final, which decides the places.`,
    plural(prize.places, ['The best player wins.', 'The best # players win.']),
    (prize.draw ?? true) && 'One more wins in a draw, in which every other player has one ticket.'
  ]
    .filter(Boolean)
    .join(' ');
}

const prizesInOrder = (settings: EventSettings): Prize[] =>
  prizesIn(settings).sort((a, b) => (a.from + a.id < b.from + b.id ? -1 : 1));

/** Empty if the event has no prize. */
export function prizeTerms(settings: EventSettings): string {
  const { contact, timeZone, onePrizeEach = true, howToClaim } = settings;
  const prizes = prizesInOrder(settings);
  if (prizes.length === 0) return '';
  return paragraphs(
    `${organiserOf(settings).name} runs this competition at ${settings.name}. Taking part is free, and you need not buy anything.`,
    ...prizes.map(termsOf),
    prizes.length > 1 &&
      (onePrizeEach
        ? 'Each person can win only one prize. Prizes are given in the order in which we close them, and a winner takes no later one, even with the best score.'
        : 'A person can win several prizes.'),
    'If two scores are equal, the game that ended first ranks higher.',
    `Times are in the time zone ${timeZone}. Only new games on the booth’s own devices count. Practice games, games with Assist, games with more than two pauses and games by staff do not. We may leave out a player who cheats or gives an offensive name.`,
    'You get a claim code after each game. Keep it, and show it to collect a prize. If a winner is absent or disqualified, the prize goes to the next in line. A player who is disqualified can win no other prize at this event.',
    howToClaim || /* @wc-include */ '[Say where and by when a prize must be collected.]',
    contact &&
      `If you are ${minimumAge(contact)} or older, you may also leave a contact, so that we can tell you if you win. Younger players win by claim code.`
  );
}

export function prizeFacts(settings: EventSettings): unknown {
  const { name, organiser, contact, timeZone, onePrizeEach = true, howToClaim } = settings;
  const minAge = contact && minimumAge(contact);
  return [
    name,
    organiser?.name,
    prizesInOrder(settings),
    onePrizeEach,
    timeZone,
    howToClaim,
    minAge
  ];
}
