import { problem, type Problem } from '$lib/core/errors/error';
import { playerKey } from '$lib/core/names';
import type { BotStyle, Entrant } from './match';

const BOT_NAMES = ['Cipher', 'Glitch', 'Daemon', 'Packet', 'Kernel', 'Nonce', 'Socket', 'Cache'];

/** The stored name of a person who gave none. */
export const unnamedPlayer = (seat: number): string => `Player ${seat + 1}`;

export function newBot(id: string, bot: BotStyle, others: Entrant[]): Entrant {
  const taken = others.map(({ name }) => playerKey(name));
  return {
    id,
    bot,
    name: BOT_NAMES.find((name) => !taken.includes(playerKey(name))) ?? BOT_NAMES[0]
  };
}

/** Gives the first free look to each entrant who has none. */
export function withLooks<T extends Entrant>(entrants: T[]): T[] {
  const free = [...entrants.keys()].filter((at) => !entrants.some(({ look }) => look === at));
  return entrants.map((entrant) => ({ ...entrant, look: entrant.look ?? free.shift() }));
}

/** One person against a careful bot and a bold one. */
export function quickLineUp(name: string, newId: () => string): Entrant[] {
  const entrants: Entrant[] = [{ id: newId(), name, bot: null }];
  for (const bot of ['careful', 'bold'] as const) entrants.push(newBot(newId(), bot, entrants));
  return entrants;
}

/** What stops these entrants from starting a match. It is empty when nothing does. */
export function lineUpProblems(
  entrants: Entrant[],
  nameProblem: (name: string) => Problem | null
): Problem[] {
  if (entrants.every(({ bot }) => bot)) return [problem('match.onlyBots')];
  for (const [at, { name, bot }] of entrants.entries()) {
    const badName = bot ? null : nameProblem(name);
    if (badName) return [problem('match.badName', { player: at + 1 }), badName];
    if (entrants.slice(0, at).some((other) => playerKey(other.name) === playerKey(name)))
      return [problem('match.sameName', { name })];
  }
  return [];
}
