import { BOOTH_SENTENCES } from './booth.ts';
import { COMMAND_SENTENCES } from './command.ts';
import { CONTACT_SENTENCES } from './contacts.ts';
import { isProblem, type ErrorData, type Problem } from './error.ts';
import { FILE_SENTENCES } from './files.ts';
import { HUB_SENTENCES } from './hub.ts';
import { PUBLISH_SENTENCES } from './publish.ts';
import { REPLAY_SENTENCES } from './replays.ts';
import { RISK_BAG_SENTENCES } from './riskbag.ts';
import { SAVINGS_SENTENCES } from './savings.ts';

/** Every error code, with the whole sentence that says it. None is built from another. */
export const SENTENCES = {
  unexpected: ({ detail }: { detail: string }): string =>
    `Something went wrong that the app did not expect (${detail}). Try again.`,
  ...BOOTH_SENTENCES,
  ...COMMAND_SENTENCES,
  ...CONTACT_SENTENCES,
  ...FILE_SENTENCES,
  ...HUB_SENTENCES,
  ...PUBLISH_SENTENCES,
  ...REPLAY_SENTENCES,
  ...RISK_BAG_SENTENCES,
  ...SAVINGS_SENTENCES
};

function sentenceFor({ code, data }: Problem): string | undefined {
  if (!Object.hasOwn(SENTENCES, code)) return undefined;
  return (SENTENCES[code] as (data: ErrorData) => string)(data);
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

/** The sentence to show for a problem, or for anything that was caught. */
export function explain(error: unknown): string {
  if (isProblem(error)) {
    const sentence = error.fallback ? sentenceFromHub(error, error.fallback) : sentenceFor(error);
    if (sentence) return sentence;
  }
  return SENTENCES.unexpected({ detail: error instanceof Error ? error.message : String(error) });
}
