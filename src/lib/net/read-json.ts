import { AppError, fail } from '$lib/core/errors/error';
import { jsonExcess } from '$lib/core/json-bounds';

/** Above a whole page of the longest replays. */
const MAX_BYTES = 20 * 2 ** 20;

/** A response's JSON. It rejects, without reading on, one that is past any real hub's answer. */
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
  const excess = jsonExcess(text);
  if (excess) throw new AppError(excess);
  return JSON.parse(text);
}
