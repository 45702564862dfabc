import { plural } from '$lib/core/format';
import { livingSeats, type LogEntry } from '$lib/riskbag/rules/match';
import { totalOf } from '$lib/riskbag/rules/pieces';
import { rulesOf } from '$lib/riskbag/rules/rules-of';
import type { MatchView } from '$lib/riskbag/rules/view';
import { cardName } from './items';

/** What has just happened to one player, short enough for their tile. */
export interface Moment {
  title: string;
  detail: string;
  isGood: boolean;
}

const forcedDraws = (count: number): string => plural(count, ['+# draw', '+# draws']);

/** The moments in one move's log entries, by seat. A later entry adds to an earlier one's. */
export function momentsOf(entries: LogEntry[], view: MatchView): Map<number, Moment> {
  const { trojanDraws, ddosDraws } = rulesOf(view);
  const moments = new Map<number, Moment>();
  const gain = (seat: number, title: string, detail: string): void =>
    void moments.set(seat, { title, detail, isGood: true });
  const loss = (seat: number, title: string, detail: string): void =>
    void moments.set(seat, { title, detail, isGood: false });
  /** The bust or the item that the entries after it follow from. */
  let cause = '';
  let target: number | undefined;

  for (const entry of entries) {
    switch (entry.type) {
      case 'banked':
        if (totalOf(entry.materials) === 0)
          gain(entry.seat, /* @wc-context: turn */ 'Passed', 'No gain');
        else gain(entry.seat, 'Banked', `+${totalOf(entry.materials)}`);
        break;
      case 'bust':
        cause = /* @wc-context: Risk Bag */ 'Bust!';
        loss(entry.seat, cause, entry.lost > 0 ? `Lost ${entry.lost}` : 'No loss');
        break;
      case 'used':
        cause = cardName(entry.item);
        target = entry.target;
        if (entry.item === 'trojan' && target !== undefined)
          loss(target, cause, forcedDraws(trojanDraws));
        if (entry.item === 'ddos')
          for (const seat of livingSeats(view))
            if (seat !== entry.seat) loss(seat, cause, forcedDraws(ddosDraws));
        break;
      case 'stole':
        gain(entry.seat, 'Stole', `+${totalOf(entry.materials)}`);
        if (target !== undefined) loss(target, cause, `Lost ${totalOf(entry.materials)}`);
        break;
      case 'damaged':
        loss(entry.seat, cause, '−1 HP');
        break;
      case 'blocked':
        gain(entry.seat, 'Firewall', /* @wc-context: damage */ 'Blocked');
        break;
      case 'healed':
        gain(entry.seat, cause, '+1 HP');
        break;
      case 'quit':
        cause = /* @wc-context: has quit */ 'Quit';
        break;
      case 'out':
        loss(entry.seat, cause, 'OUT');
    }
  }
  return moments;
}
