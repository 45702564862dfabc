import { randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { AppError, fail } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { checkSize } from '$lib/core/stored-file';
import { lineOf, ticketsOf } from '$lib/thrifty/record/awards';
import { decide, reviewPrize } from '$lib/thrifty/record/closing';
import { leadOf } from '$lib/thrifty/record/facts';
import { readEventFile, type EventFile } from '$lib/thrifty/record/files';
import type { Closing } from '$lib/thrifty/record/kinds';
import { mergeFiles, type MergedEvent } from '$lib/thrifty/record/merge-files';
import { prizesOf, winnersIn, type Winner } from '$lib/thrifty/record/standing';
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

/** Whether the places and the draw that a result records are those that its entrants and seed give. */
function followsFromSeed(result: Closing): boolean {
  if (!result.entrants) return true;
  const tickets = ticketsOf(result);
  const places = result.entrants.slice(0, result.winners.length);
  return (
    places.join() === result.winners.join() &&
    tickets.length === result.tickets &&
    (tickets[0] ?? null) === result.drawn
  );
}

async function prizeLines({ log, senders, refused }: MergedEvent): Promise<object[]> {
  const { facts } = log.state;
  const runs = await log.runs();
  const names = new Map(runs.map((run) => [run.id, run.erased ? null : run.name]));
  const nameOf = (id: string): string | null => names.get(id) ?? null;
  const shown = ({ runId, place, status, reason }: Winner): object => ({
    name: nameOf(runId),
    place,
    status,
    reason
  });
  // Open prizes are taken to close in order, so that nobody is shown as winning two.
  const supposed = { ...facts.results };

  return prizesOf(facts).map((prize) => {
    const isClosed = prize.id in facts.results;
    const hasLeadsRuns = senders.has(leadOf(facts) ?? '') || isClosed;
    const state = isClosed ? log.state : { ...log.state, facts: { ...facts, results: supposed } };
    const review = reviewPrize(state, runs, prize, Date.now(), hasLeadsRuns);
    const { board, line, result, warnings } = review;
    const places = decide(review.awaitsFinal ? [] : line, { ...prize, draw: false }, 0);
    supposed[prize.id] ??= { ...places, id: '', closedAt: 0, closedOn: '', warnings: [] };
    const { winners } = winnersIn(supposed[prize.id], runs);
    const more = [
      ...(refused.length > 0 ? ['refused'] : []),
      ...(review.awaitsFinal ? ['finalNotPlayed'] : []),
      ...(result && !followsFromSeed(result) ? ['notFromSeed'] : [])
    ];
    return {
      prize: prize.name,
      closed: isClosed,
      board: board.map(({ place, run: { name, score } }) => ({ place, name, score })),
      winners: winners.filter(({ place }) => place).map(({ runId }) => nameOf(runId)),
      warnings: [...warnings, ...more.map((code) => ({ code, device: null }))],
      ...(result && {
        awards: [...review.winners, ...review.former].map(shown),
        draw: result.drawn && {
          seed: lineOf(result).seed ?? null,
          tickets: ticketsOf(result).map(nameOf)
        }
      })
    };
  });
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
