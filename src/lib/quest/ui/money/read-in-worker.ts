import { problem } from '$lib/core/errors/error';
import StatementWorker from '$lib/quest/bank/statement/worker?worker';
import type { ReadJob, ReadResult } from '$lib/quest/bank/statement/worker';

/** Calls back once, unless the returned function is called first. */
export function readInWorker(job: ReadJob, onresult: (result: ReadResult) => void): () => void {
  const worker = new StatementWorker();
  const finish = (result: ReadResult): void => {
    worker.terminate();
    onresult(result);
  };
  worker.onmessage = ({ data }: MessageEvent<ReadResult>) => finish(data);
  worker.onerror = () => finish({ failure: problem('statement.readerNotLoaded') });
  worker.postMessage(job);
  return () => worker.terminate();
}
