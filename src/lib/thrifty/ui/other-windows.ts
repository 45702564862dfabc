import { storageName } from '$lib/device/storage-name';
import { session } from './session.svelte';

/** Long enough for a window that is awake to answer. One that is frozen gives its game up on waking. */
const ANSWER_MS = 200;

type Message = { type: 'ask' | 'held' | 'taken'; runId: string };

const channel = new BroadcastChannel(storageName('thrifty-session.1'));
const send = (message: Message): void => channel.postMessage(message);

channel.addEventListener('message', ({ data: { type, runId } }: MessageEvent<Message>) => {
  if (!session.holds(runId)) return;
  if (type === 'ask') send({ type: 'held', runId });
  // Two windows with one game could try it twice from the same point.
  if (type === 'taken') session.suspend();
});

export const announceTaken = (runId: string): void => send({ type: 'taken', runId });

/** Whether this window or another is playing or naming the run. */
export function isHeld(runId: string): Promise<boolean> {
  if (session.holds(runId)) return Promise.resolve(true);
  return new Promise((resolve) => {
    const listen = ({ data }: MessageEvent<Message>): void => {
      if (data.type === 'held' && data.runId === runId) resolve(true);
    };
    channel.addEventListener('message', listen);
    send({ type: 'ask', runId });
    setTimeout(() => {
      channel.removeEventListener('message', listen);
      resolve(false);
    }, ANSWER_MS);
  });
}
