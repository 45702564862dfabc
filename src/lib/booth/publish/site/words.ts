// What a site says before the app has started, and to those who never start it. That is in the event's
// language, whatever the organiser's screen has, so no page runs this: the build translates it into
// app-files.json.

export const WORD_NAMES = [
  'loading',
  'noScript',
  'notFound',
  'goHome',
  'noPrize',
  'onePrize',
  'prizes',
  'play',
  'board'
] as const;
export type SiteWords = Record<(typeof WORD_NAMES)[number], string>;

/** `filled` replaces each name in braces. */
export function siteWords(): SiteWords {
  const [title, event, prize] = ['{title}', '{event}', '{prize}'];
  return {
    loading: 'Loading…',
    noScript: `${title} needs JavaScript. Turn it on for this site, then reload.`,
    notFound: 'There is no page at this address.',
    goHome: 'Go to the game.',
    noPrize: `Play ${title}, the budget game of ${event}.`,
    onePrize: `Practise ${title} here, and play for ${prize} at ${event}.`,
    prizes: `Practise ${title} here, and play for prizes at ${event}.`,
    play: 'Play now',
    board: 'Leaderboard'
  };
}
