import { isProblem, type ErrorData, type Problem } from './error.ts';

type Sentences = Record<string, (data: never) => string>;

export const unexpected = ({ detail }: { detail: string }): string =>
  `Something went wrong that the app did not expect (${detail}). Try again.`;

/** Makes an `explain` from some areas' sentences, so that a game need not download them all. */
export function explainWith(ofAreas: Sentences): (error: unknown) => string {
  const sentences: Sentences = { unexpected, ...ofAreas };

  function sentenceFor({ code, data }: Problem): string | undefined {
    if (!Object.hasOwn(sentences, code)) return undefined;
    return (sentences[code] as (data: ErrorData) => string)(data);
  }

  /** A hub of another version may send a code that is unknown here, or data that does not fit it. */
  function sentenceFromHub(refusal: Problem, fallback: string): string {
    try {
      // A translated sentence prints a missing value as nothing, so each is checked as it is read.
      let fits = true;
      const data = new Proxy(refusal.data, {
        get(values, name: string) {
          fits &&= ['string', 'number'].includes(typeof values[name]);
          return values[name];
        }
      });
      const sentence = sentenceFor({ code: refusal.code, data });
      return sentence && fits && !sentence.includes('NaN') ? sentence : fallback;
    } catch {
      return fallback;
    }
  }

  return (error) => {
    if (isProblem(error)) {
      const sentence = error.fallback ? sentenceFromHub(error, error.fallback) : sentenceFor(error);
      if (sentence) return sentence;
    }
    return unexpected({ detail: error instanceof Error ? error.message : String(error) });
  };
}
