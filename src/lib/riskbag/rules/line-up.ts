import { playerKey, tidyName } from '$lib/core/names';
import type { Entrant, Temperament } from './match';

const BOT_NAMES = ['Cipher', 'Glitch', 'Daemon', 'Packet', 'Kernel', 'Nonce', 'Socket', 'Cache'];

export function newBot(id: string, bot: Temperament, others: Entrant[]): Entrant {
  const taken = others.map(({ name }) => playerKey(name));
  return {
    id,
    bot,
    name: BOT_NAMES.find((name) => !taken.includes(playerKey(name))) ?? BOT_NAMES[0]
  };
}

/** The entrants with tidy names, or why they cannot sit down. */
export function seated(
  entrants: Entrant[],
  problemWith: (name: string) => string | null
): Entrant[] | string {
  if (entrants.every(({ bot }) => bot)) return 'Add at least one person.';
  const named = entrants.map((entrant, at) => ({
    ...entrant,
    name: tidyName(entrant.name) || `Player ${at + 1}`
  }));
  for (const [at, { name, bot }] of named.entries()) {
    const problem = bot ? null : problemWith(name);
    if (problem) return `Player ${at + 1}: ${problem}`;
    if (named.slice(0, at).some((other) => playerKey(other.name) === playerKey(name)))
      return `Two players are called ${name}. Change one.`;
  }
  return named;
}
