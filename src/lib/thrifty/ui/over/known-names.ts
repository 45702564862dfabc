import { numberedName, playerKey, shortenedName, tidyName } from '$lib/core/names';
import { nameProblem } from '$lib/core/word-filter';
import { venue } from '$lib/event/venue.svelte';
import type { Run } from '$lib/thrifty/boards/run';
import { inRecord } from '$lib/thrifty/runs/record';
import { withTimeout } from '$lib/thrifty/runs/saver.svelte';
import { runSaver } from '$lib/thrifty/runs/run-saver';

/** The event's runs under a name, with those that storage has not taken yet. */
export async function runsNamed(name: string): Promise<Run[]> {
  const key = playerKey(name);
  if (!key) return [];
  const waiting = runSaver.waiting
    .map(({ run }) => run)
    .filter((run) => run.eventId === venue.eventId && playerKey(run.name) === key);
  const stored = await withTimeout(inRecord((log) => log.runsNamed(name))).catch(() => []);
  return [...new Map([...stored, ...waiting].map((run) => [run.id, run])).values()];
}

/** "Sam 2" for Sam, or the next number that is free. */
export async function freeVariant(name: string): Promise<string> {
  let number = 2;
  while ((await runsNamed(numberedName(name, number))).length > 0) number++;
  return numberedName(name, number);
}

/** For a name that was typed and left unconfirmed. It never files the run under someone else's name. */
export async function safeName(typed: string, run: Run): Promise<string> {
  const name = shortenedName(tidyName(typed));
  if (!name || nameProblem(name, venue.settings?.blockedWords)) return '';
  if (venue.policy.remembersPlayer) return name;
  const isTaken = (await runsNamed(name)).some(({ id }) => id !== run.id);
  return isTaken ? freeVariant(name) : name;
}
