import { FileError } from '$lib/core/stored-file';
import { FAULT_TEXT, faultOf } from '$lib/device/storage-fault';
import { importFile, type ImportJob, type ImportNews } from './import';

const tell = (news: ImportNews): void => postMessage(news);

self.onmessage = async ({ data }: MessageEvent<ImportJob>): Promise<void> => {
  try {
    tell({ imported: await importFile(data, (progress) => tell({ progress })) });
  } catch (error) {
    const isUnreadable = (error as Error).name === 'NotReadableError';
    if (error instanceof FileError) tell({ failure: error.message });
    else
      tell({
        failure: isUnreadable
          ? 'This file could not be read. Choose it again.'
          : FAULT_TEXT[faultOf(error)]
      });
  }
};
