import { plural } from '$lib/core/format';
import { hasFirewall } from '$lib/riskbag/rules/match';
import type { PublicSeat } from '$lib/riskbag/rules/view';
import { materialList } from './names';

export function forcedDrawsText(forced: number): string {
  if (forced === 0) return '';
  return plural(forced, ['# forced draw is left.', '# forced draws are left.']);
}

export function seatStatus({ hp, forced }: PublicSeat): string {
  return hp === 0 ? 'Out of the match.' : [`${hp} HP.`, forcedDrawsText(forced)].join(' ').trim();
}

/** Everything that a player's tile shows, for a screen reader. */
export function seatLabel(player: PublicSeat, isYou: boolean, isOffline = false): string {
  const { name, hp, items, vault } = player;
  const status = [isYou ? `${name} (you)` : name, seatStatus(player)].join(': ');
  if (hp === 0) return status;
  const materials = materialList(vault);
  const sentences = [
    status,
    isOffline && 'Has lost the connection.',
    hasFirewall(player) && 'Has a Firewall.',
    plural(items.length, ['Holds # item.', 'Holds # items.']),
    materials ? `The vault holds ${materials}.` : 'The vault is empty.'
  ];
  return sentences.filter(Boolean).join(' ');
}
