import { ReplayError } from '$lib/thrifty/rules/replay/error';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { gameLine, print } from './output';
import { replaysIn } from './replay-source';

export async function verify(sources: string[]): Promise<void> {
  for (const source of sources) {
    for (const { replay, place } of await replaysIn(source)) {
      try {
        await print(gameLine(verifyReplay(replay)));
      } catch (error) {
        if (!(error instanceof ReplayError)) throw error;
        console.error(`error: ${place ? `${place}: ` : ''}${error.message}`);
        process.exitCode = 1;
      }
    }
  }
}
