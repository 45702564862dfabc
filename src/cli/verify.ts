import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { gameLine, print } from './output';
import { replaysIn } from './replay-source';

export async function verify(sources: string[]): Promise<void> {
  for (const source of sources) {
    for (const { replay, place } of await replaysIn(source)) {
      try {
        await print(gameLine(verifyReplay(replay)));
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
        console.error(`error: ${place ? `${place}: ` : ''}${explain(error)}`);
        process.exitCode = 1;
      }
    }
  }
}
