import { problem } from '$lib/core/errors/error';
import { storageProblem } from '$lib/device/storage-problem';
import { importFile, type ImportJob, type ImportMessage } from './import';

const tell = (news: ImportMessage): void => postMessage(news);

self.onmessage = async ({ data }: MessageEvent<ImportJob>): Promise<void> => {
  try {
    tell({ imported: await importFile(data, (progress) => tell({ progress })) });
  } catch (error) {
    const isUnreadable = (error as Error).name === 'NotReadableError';
    tell({ failure: isUnreadable ? problem('file.unreadable') : storageProblem(error) });
  }
};
