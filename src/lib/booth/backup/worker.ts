import { problem } from '$lib/core/errors/error';
import { storageProblem } from '$lib/device/storage-fault';
import { importFile, type ImportJob, type ImportNews } from './import';

const tell = (news: ImportNews): void => postMessage(news);

self.onmessage = async ({ data }: MessageEvent<ImportJob>): Promise<void> => {
  try {
    tell({ imported: await importFile(data, (progress) => tell({ progress })) });
  } catch (error) {
    const isUnreadable = (error as Error).name === 'NotReadableError';
    tell({ failure: isUnreadable ? problem('file.unreadable') : storageProblem(error) });
  }
};
