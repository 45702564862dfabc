import { hasFirewall } from '$lib/riskbag/rules/match';
import type { PublicSeat } from '$lib/riskbag/rules/view';
import { materialList } from './names';

export function forcedDrawsText(forced: number): string {
  if (forced === 0) return '';
  return forced === 1 ? '1 forced draw is left.' : `${forced} forced draws are left.`;
}

export function seatStatus({ hp, forced }: PublicSeat): string {
  return hp === 0 ? 'Out of the match.' : `${hp} HP. ${forcedDrawsText(forced)}`.trim();
}

/** Everything that a player's tile shows, for a screen reader. */
export function seatLabel(player: PublicSeat, isYou: boolean, isOffline = false): string {
  const { name, hp, items, vault } = player;
  const status = isYou ? `${name} (you): ${seatStatus(player)}` : `${name}: ${seatStatus(player)}`;
  if (hp === 0) return status;
  const materials = materialList(vault);
  const sentences = [
    status,
    isOffline && 'Has lost the connection.',
    hasFirewall(player) && 'Has a Firewall.',
    items.length === 1 ? 'Holds 1 item.' : `Holds ${items.length} items.`,
    materials ? `The vault holds ${materials}.` : 'The vault is empty.'
  ];
  return sentences.filter(Boolean).join(' ');
}
