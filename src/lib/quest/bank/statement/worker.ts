// Reads a statement off the page's thread, because a long one takes seconds on a phone.
import { AppError, problem, type Problem } from '$lib/core/errors/error';
import type { Currency } from '$lib/core/money';
import { AmbiguousStatement, UnknownLayout } from './questions';
import type { Answers, Layout, LayoutQuestion, Reading } from './questions';
import { readStatement, type Statement } from './read';
import { checkStatementSize } from './table';

export interface ReadJob {
  file: Blob;
  answers: Answers;
  layouts: Layout[];
  today: string;
  currency: Currency;
}

export type ReadResult =
  | { statement: Statement }
  | { question: Problem; topic: string; readings: Reading[] }
  | { layoutQuestion: LayoutQuestion }
  | { failure: Problem; dependsOnLayout?: boolean };

/** Unlike `file.text()`, a reader follows the byte order mark of a spreadsheet's "Unicode text". */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** If so, a layout that was remembered wrongly may be why the file was refused. */
function needsLayout(text: string, answers: Answers): boolean {
  try {
    readStatement(text, answers);
  } catch (error) {
    return error instanceof UnknownLayout;
  }
  return false;
}

async function read({ file, answers, layouts, today, currency }: ReadJob): Promise<ReadResult> {
  let text = '';
  try {
    checkStatementSize(file.size);
    text = await textOf(file);
    return { statement: readStatement(text, answers, layouts, today, currency) };
  } catch (error) {
    if (error instanceof UnknownLayout) return { layoutQuestion: error.question };
    if (!(error instanceof AppError)) return { failure: problem('file.unreadable') };
    const cause = { code: error.code, data: error.data };
    if (!(error instanceof AmbiguousStatement))
      return { failure: cause, dependsOnLayout: layouts.length > 0 && needsLayout(text, answers) };
    return { question: cause, topic: error.topic, readings: error.readings };
  }
}

self.onmessage = async ({ data }: MessageEvent<ReadJob>): Promise<void> =>
  postMessage(await read(data));
