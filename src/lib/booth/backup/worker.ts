import { problem } from '$lib/core/errors/error';
import { storageProblem } from '$lib/device/storage-problem';
import { importFile, type ImportJob, type ImportMessage } from './import';

const post = (message: ImportMessage): void => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ImportJob>): Promise<void> => {
  try {
    post({ imported: await importFile(data, (progress) => post({ progress })) });
  } catch (error) {
    const isUnreadable = (error as Error).name === 'NotReadableError';
    post({ failure: isUnreadable ? problem('file.unreadable') : storageProblem(error) });
  }
};
