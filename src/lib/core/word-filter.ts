import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { problem, type Problem } from './errors/error';
import { isTooLong, MAX_NAME_LENGTH, playerKey } from './names';
import { GERMAN } from './rude-german';
import { plainSpellings, rudePattern } from './rude-pattern';
import { PORTUGUESE } from './rude-portuguese';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
/** Every language counts on every screen, because a board is shared. */
const OTHER_LANGUAGES = [GERMAN, PORTUGUESE].map(rudePattern);

/** These hide inside ordinary words and names, so they count only as words. The rest count anywhere. */
const ONLY_AS_WORDS = new Set([
  'abo',
  'abeed',
  'anal',
  'anus',
  'arse',
  'ass',
  'boob',
  'chink',
  'cock',
  'cuck',
  'cum',
  'dick',
  'dyke',
  'fag',
  'hooker',
  'kike',
  'negro',
  'orgy',
  'piss',
  'porn',
  'prick',
  'rape',
  'scat',
  'semen',
  'sex',
  'shit',
  'tit',
  'turd',
  'twat',
  'wank'
]);
const ENDINGS =
  /^(?:[sz]|e[sd]|e?rs?|ing?|t?y|head|hole|face|stain|sucker|lord|bag|wipe|hub|star)?$/;
const BEGINNINGS =
  /^(?:big|bull|dumb|jack|fat|my|your?|the|mr|x+|horse|dip|eat|i?(?:love|like|suck|lick)s?(?:my)?)?$/;
/** Missing from the dictionary, or listed there under a shorter word. */
const ALSO_RUDE = /fagg[oi]t|asshole|(?:love|suck|big|my)cock|hitler|\bnazis?\b|\bkkk\b/;
/** Real names that the dictionary takes for something else, without their accents. */
const REAL_NAME =
  /^(?:abbos|[a-z]*bich|cock(?:e|er|ing)|cumming|dicke[rs]|dildora|dykes|fu|fuk[aeiou][a-z]{2,}|fuks[a-z]+|[a-z]*[aeou]ngga[a-z]*|nigar|nigeria[a-z]*|penn?is(?:i|s?on|tone?)|scunthorpe|slutsk[a-z]+)$/i;
/** Vietnamese names that only their accents tell from a Portuguese word. */
const REAL_WITH_ACCENTS = /^c[ùưứừửự]u?$/i;
const REAL_FULL_NAMES = /\b(?:dick van \w+|van dyke)\b/gi;
/** The dictionary reads 455 and Гліб as English in disguise. A disguise has a Latin letter in it. */
const NOT_ENGLISH = /^[\p{Nd}\p{Script=Cyrillic}\p{Script=Greek}]+$/u;
/** Three or more letters with gaps between them. An ß has become ss by now. */
const SPELT_OUT =
  /(^|[^\p{L}\d])((?:(?:ss|[\p{L}\d@$])[ ._*-]+){2,}(?:ss|[\p{L}\d@$]))(?![\p{L}\d])/gu;
const WORD = /[\p{L}\p{M}\p{Nd}@$]+/gu;

function isHarmless(word: string): boolean {
  const bare = word.normalize('NFD').replace(/\p{M}/gu, '');
  return NOT_ENGLISH.test(bare) || REAL_NAME.test(bare) || REAL_WITH_ACCENTS.test(word);
}

function hasRudeWord(reading: string): boolean {
  const text = reading
    .replace(REAL_FULL_NAMES, '')
    .replace(WORD, (word) => (isHarmless(word) ? '' : word));
  return (
    ALSO_RUDE.test(text) ||
    plainSpellings(text).some((plain) => OTHER_LANGUAGES.some((words) => words.test(plain))) ||
    matcher.getAllMatches(text).some((match) => {
      const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
      if (!ONLY_AS_WORDS.has(word ?? '')) return true;
      const before = /\p{L}*$/u.exec(text.slice(0, match.startIndex))?.[0] ?? '';
      const after = /^\p{L}*/u.exec(text.slice(match.endIndex + 1))?.[0] ?? '';
      return BEGINNINGS.test(before.toLowerCase()) && ENDINGS.test(after.toLowerCase());
    })
  );
}

/** The ways that a name can be read: as typed, split at its capitals, and with s p a c e s closed. */
function readingsOf(name: string): string[] {
  const plain = playerKey(name);
  return [
    plain,
    name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'),
    plain.replace(SPELT_OUT, (_, before, spelt) => before + spelt.replace(/[ ._*-]/g, ''))
  ];
}

const lettersOf = (text: string): string =>
  playerKey(text)
    .normalize('NFD')
    .replace(/[\p{P}\p{Z}\p{Diacritic}]/gu, '');

/** Why a tidied name cannot go on a board, or null when it can. */
export function nameProblem(name: string, blockedWords: string[] = []): Problem | null {
  if (isTooLong(name)) return problem('name.tooLong', { limit: MAX_NAME_LENGTH });
  const isBlocked = blockedWords
    .map(lettersOf)
    .some((word) => word && lettersOf(name).includes(word));
  if (isBlocked || readingsOf(name).some(hasRudeWord)) return problem('name.blocked');
  return null;
}
