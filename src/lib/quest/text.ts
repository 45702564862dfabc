import { countOf } from '$lib/core/format';
import type { Thing } from './art/things';
import type { BankId } from './bank/bank';
import { BONUS, type Boost, type Product } from './rules/tuning';

export const BANK_NAMES: Record<BankId, string> = { demo: 'Demo bank', own: 'My savings' };

export const BOOST_TEXT: Record<Boost, { name: string; gives: string; thing: Thing }> = {
  sharpen: { name: 'Sharpen Sword', gives: 'Attack up', thing: 'sword' },
  potion: { name: 'Health Potion', gives: 'Healed', thing: 'potion' },
  forge: { name: 'Forge Armor', gives: 'Defence up', thing: 'anvil' },
  charm: { name: 'Lucky Charm', gives: 'Crit up', thing: 'clover' }
};

/** In the order of the milestones. */
export const REWARDS: { name: string; gives: string; thing: Thing }[] = [
  { name: 'Copper Shield', gives: `+${BONUS.shield}% idle damage`, thing: 'shield' },
  { name: 'Iron Blade', gives: `+${BONUS.blade}% crit chance`, thing: 'sword' },
  { name: 'Steel Armor', gives: `+${BONUS.armor}% defence, and the middle zones`, thing: 'armor' },
  {
    name: 'Mythril Set',
    gives: `+${BONUS.mythril}% to all stats, and the last zones`,
    thing: 'mythril'
  },
  { name: 'Legendary Status', gives: 'The final form. Your quest is complete!', thing: 'crown' }
];

export const PRODUCT_TEXT: Record<
  Product,
  { gives: string; is: string; risk: string; thing: Thing }
> = {
  sparplan: {
    gives: `+${BONUS.sparplan}% XP`,
    is: 'A savings plan: a fixed amount leaves your current account every month, by itself, for a savings account or a fund.',
    risk: 'It is as safe as what it pays into. A fund can fall; a savings account can lag behind prices.',
    thing: 'calendar'
  },
  etf: {
    gives: 'Elemental Resistance: venom, frost, ember and storm bosses lose their extra damage',
    is: 'A fund that is traded on an exchange and usually follows an index, so one share holds a sliver of many companies.',
    risk: 'Its price swings, can halve, and may stay down for years. No deposit guarantee covers that.',
    thing: 'globe'
  },
  bausparer: {
    gives: `Fortress: +${BONUS.bausparer}% base defence`,
    is: 'A home savings contract: you save for some years, and earn the right to a housing loan at a rate fixed today.',
    risk: 'It has fees and pays little interest, so it can be a loss if you never take the loan. The loan’s date is not guaranteed.',
    thing: 'fort'
  }
};

export const DISCLAIMER =
  'An illustration before tax, fees and inflation. It is no promise, and no advice.';

const MONTH_NAMES = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** A month counted from year 0, which reaches further than a date can. */
export const monthName = (month: number): string =>
  `${MONTH_NAMES[month % 12]} ${Math.floor(month / 12)}`;

export function thisMonth(): number {
  const now = new Date();
  return now.getFullYear() * 12 + now.getMonth();
}

/** When a goal that is `months` away from `month` is reached. */
export function goalDate(month: number, months: number | null): string {
  if (months === null) return 'never';
  return months === 0 ? 'reached' : monthName(month + months);
}

export function spanOfMonths(months: number): string {
  const [years, rest] = [Math.floor(months / 12), months % 12];
  return [years && countOf(years, 'year'), rest && countOf(rest, 'month')]
    .filter(Boolean)
    .join(' and ');
}

export function spanOfTime(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 120) return countOf(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? countOf(hours, 'hour') : countOf(Math.floor(hours / 24), 'day');
}
