import { COMPANIONS } from './tuning';

/** How many fights the hero must have won in all for the companion `index` to join. */
export function winsForCompanion(index: number): number {
  const { firstWins, laterWins } = COMPANIONS;
  return firstWins[index] ?? (index - firstWins.length + 1) * laterWins;
}

export function companionsAt(wins: number): number {
  let count = 0;
  while (count < COMPANIONS.count && winsForCompanion(count) <= wins) count++;
  return count;
}
