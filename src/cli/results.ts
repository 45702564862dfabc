import { randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { AppError, fail } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { checkSize } from '$lib/core/stored-file';
import { prizeRulesAt } from '$lib/thrifty/event-rules';
import { decide, reviewPrize } from '$lib/thrifty/record/closing';
import { leadOf } from '$lib/thrifty/record/facts';
import { readEventFile, type EventFile } from '$lib/thrifty/record/files';
import { mergeFiles, type MergedEvent } from '$lib/thrifty/record/merge-files';
import { print } from './output';

interface ReadFile {
  file: EventFile;
  text: string;
}

async function read(path: string): Promise<ReadFile> {
  try {
    checkSize((await stat(path)).size);
    const text = new TextDecoder().decode(await readFile(path));
    return { file: readEventFile(text), text };
  } catch (error) {
    if (!(error instanceof AppError))
      fail('command.cannotRead', { name: path, detail: (error as Error).message });
    throw new Error(`${path}: ${explain(error)}`, { cause: error });
  }
}

async function prizeLines({ log, senders, refused }: MergedEvent): Promise<object[]> {
  const { facts } = log.state;
  const prize = prizeRulesAt(facts.event?.settings ?? null);
  if (!prize) return [];
  const runs = await log.runs();
  const hasLeadsRuns = senders.has(leadOf(facts) ?? '') || prize.id in facts.results;
  const { board, result, warnings } = reviewPrize(log.state, runs, prize, Date.now(), hasLeadsRuns);
  const names = new Map(runs.map((run) => [run.id, run.erased ? null : run.name]));
  return [
    {
      prize: prize.name,
      closed: result !== undefined,
      board: board.map(({ place, run: { name, score } }) => ({ place, name, score })),
      winners: (result ?? decide(board, prize, 0)).winners.map((id) => names.get(id) ?? null),
      warnings: refused.length > 0 ? [...warnings, { code: 'refused', device: null }] : warnings
    }
  ];
}

const madeAt = ({ file }: ReadFile): number => file.bundle?.madeAt ?? file.madeAt ?? 0;

/** So that the order of the arguments changes nothing, even where two files disagree. */
const newestFirst = (a: ReadFile, b: ReadFile): number =>
  madeAt(b) - madeAt(a) || (a.text < b.text ? -1 : 1);

const createdAt = ({ log }: MergedEvent): number => log.state.facts.event?.createdAt ?? 0;

export async function results(paths: string[]): Promise<void> {
  const files = (await Promise.all(paths.map(read))).sort(newestFirst).map(({ file }) => file);
  const self = { deviceId: '', name: '', now: Date.now(), newId: randomUUID };
  const events = (await mergeFiles(files, self)).sort((a, b) => createdAt(a) - createdAt(b));
  const lines = (await Promise.all(events.map(prizeLines))).flat();
  if (lines.length === 0) fail('command.noPrize');
  for (const line of lines) await print(JSON.stringify(line));
}
