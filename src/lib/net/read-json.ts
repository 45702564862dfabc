import { AppError, fail } from '$lib/core/errors/error';
import { jsonExcess } from '$lib/core/json-bounds';

/** This is more than a full page of changed runs with the longest replays. */
const MAX_BYTES = 20 * 2 ** 20;
const MAX_VALUES = 1_000_000;

/** Parses a response, but stops reading and rejects if it is larger than a real hub would send. */
export async function readJson({ body }: Response): Promise<unknown> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    if ((bytes += part.value.length) > MAX_BYTES) {
      await reader?.cancel();
      fail('net.answerTooLarge');
    }
    text += decoder.decode(part.value, { stream: true });
  }
  const excess = jsonExcess(text, MAX_VALUES);
  if (excess) throw new AppError(excess);
  return JSON.parse(text);
}
