import { isProblem, type ErrorData, type Problem } from './error.ts';

type Sentences = Record<string, (data: never) => string>;

export const unexpected = ({ detail }: { detail: string }): string =>
  `Something went wrong that the app did not expect (${detail}). Try again.`;

/** Makes an `explain` from some areas' sentences, so that a game need not download them all. */
export function explainWith(sentences: Sentences): (error: unknown) => string {
  function sentenceFor({ code, data }: Problem): string | undefined {
    if (!Object.hasOwn(sentences, code)) return undefined;
    return (sentences[code] as (data: ErrorData) => string)(data);
  }

  /** A hub of another version may send a code that is unknown here, or data that does not fit it. */
  function sentenceFromHub(refusal: Problem, fallback: string): string {
    try {
      const sentence = sentenceFor(refusal);
      return sentence && !/undefined|NaN/.test(sentence) ? sentence : fallback;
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
