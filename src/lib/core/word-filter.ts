import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { isTooLong, MAX_NAME_LENGTH, playerKey } from './names';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** These are rude wherever they stand. The rest hide inside real names, and count only as words. */
const RUDE_ANYWHERE = new Set([
  'fuck',
  'bitch',
  'nigger',
  'whore',
  'asshole',
  'blowjob',
  'handjob',
  'dildo',
  'jerk off',
  'bollocks',
  'bastard',
  'incest',
  'masturbate',
  'orgasm',
  'retard',
  'vagina',
  'hentai'
]);
const ENDINGS = /^(?:[sz]|e[sd]|e?rs?|ing?|t?y|head|hole|face|sucker|lord|bag|wipe|o|ger|got)?$/;
const BEGINNINGS = /^(?:big|bull|dumb|jack|fat|my|your?|the|mr|x+|horse|dip|suck(?:my)?|eat)?$/;

function hasRudeWord(text: string): boolean {
  return matcher.getAllMatches(text).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    // A clipped spelling is not enough, or Fukuda would be refused.
    if (word && RUDE_ANYWHERE.has(word) && match.matchLength >= word.length) return true;
    const before = /\p{L}*$/u.exec(text.slice(0, match.startIndex))?.[0] ?? '';
    const after = /^\p{L}*/u.exec(text.slice(match.endIndex + 1))?.[0] ?? '';
    return BEGINNINGS.test(before.toLowerCase()) && ENDINGS.test(after.toLowerCase());
  });
}

/** The ways that a name can be read: as typed, split at its capitals, and with s p a c e s closed. */
function readingsOf(name: string): string[] {
  const plain = playerKey(name);
  return [
    plain,
    name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'),
    plain.replace(/\b(?:[a-z][ ._*-]+){2,}[a-z]\b/g, (spelt) => spelt.replace(/[^a-z]/g, ''))
  ];
}

/** Why a tidied name cannot go on a board, or null when it can. */
export function nameProblem(name: string): string | null {
  if (isTooLong(name)) return `That name is too long. Use ${MAX_NAME_LENGTH} characters or fewer.`;
  if (readingsOf(name).some(hasRudeWord))
    return 'That name is not for a public board. Try another.';
  return null;
}
