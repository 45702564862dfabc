import { euros, shortEuros } from '$lib/core/euros';
import type { QuestIconName } from './art/icons';
import type { BankId } from './bank/bank';
import { BONUS, GOAL, type Boost, type Product } from './rules/tuning';

export const BANK_NAMES: Record<BankId, string> = { demo: 'Demo bank', own: 'My savings' };

export const BOOST_TEXT: Record<Boost, { raises: string; gives: string; icon: QuestIconName }> = {
  sharpen: { raises: 'attack', gives: 'Attack up', icon: 'sword' },
  potion: { raises: 'health', gives: 'Healed', icon: 'potion' },
  forge: { raises: 'defence', gives: 'Defence up', icon: 'anvil' },
  charm: { raises: 'luck', gives: 'Crit up', icon: 'clover' }
};

/** In the order of the milestones. */
export const REWARDS: { name: string; gives: string; icon: QuestIconName }[] = [
  { name: 'Copper Shield', gives: `+${BONUS.shield}% damage in every swing`, icon: 'shield' },
  { name: 'Iron Blade', gives: `+${BONUS.blade}% chance of a critical hit`, icon: 'sword' },
  {
    name: 'Steel Armor',
    gives: `+${BONUS.armor}% defence. Opens three more zones.`,
    icon: 'armor'
  },
  {
    name: 'Mythril Set',
    gives: `+${BONUS.mythril}% to all stats. Opens the last two zones.`,
    icon: 'mythril'
  },
  {
    name: 'Legendary Status',
    gives: 'Your hero’s final form, and the end of the quest.',
    icon: 'crown'
  }
];

export const PRODUCT_TEXT: Record<
  Product,
  { gives: string; summary: string; risk: string; holdLabel: string; icon: QuestIconName }
> = {
  sparplan: {
    gives: `Your hero earns ${BONUS.sparplan}% more XP.`,
    summary:
      'A savings plan moves a fixed amount from your current account to a savings account or a fund, automatically, every month.',
    risk: 'It depends on where the money goes. A fund can lose value, and a savings account may pay less than inflation.',
    holdLabel: 'I have a Sparplan',
    icon: 'calendar'
  },
  etf: {
    gives:
      'Elemental Resistance: venom, frost, ember and storm bosses do no extra damage to your hero.',
    summary:
      'A fund that is traded on a stock exchange. It usually follows an index, so you own a small part of many companies.',
    risk: 'Its price goes up and down. It can halve and stay low for years, and no deposit guarantee covers that loss.',
    holdLabel: 'I have an ETF',
    icon: 'globe'
  },
  bausparer: {
    gives: `Fortress: your hero gets ${BONUS.bausparer}% more base defence.`,
    summary:
      'A home savings contract: you save for some years, and earn the right to a housing loan at a rate fixed today.',
    risk: 'It has fees and pays little interest, so you can lose money if you never take the loan. Nobody guarantees when the loan will be ready.',
    holdLabel: 'I have a Bausparer',
    icon: 'fort'
  }
};

export const DISCLAIMER =
  'This example leaves out tax, fees and inflation. It is not a promise or financial advice.';

const MONTH_NAMES = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** Takes a month counted from year 0, because a slow plan can end later than a `Date` can hold. */
export const monthName = (month: number): string =>
  `${MONTH_NAMES[month % 12]} ${Math.floor(month / 12)}`;

export function thisMonth(): number {
  const now = new Date();
  return now.getFullYear() * 12 + now.getMonth();
}

/** When the quest's goal is reached, if that is `monthsToGo` after `month`. */
export function goalText(month: number, monthsToGo: number | null): string {
  const goal = shortEuros(GOAL);
  if (monthsToGo === null) return `Save each month to reach ${goal}`;
  return monthsToGo === 0
    ? `You have reached ${goal}`
    : `${goal} by ${monthName(month + monthsToGo)}`;
}

/** A pledge counts toward a milestone, but it is not in the account yet. */
export const milestoneTitle = (cents: number, saved: number): string =>
  saved >= cents ? `${shortEuros(cents)} saved!` : `${shortEuros(cents)}, with your pledges!`;

export const totalParts = (saved: number, pledged: number): string =>
  `${euros(saved)} in the bank + ${euros(pledged)} only pledged`;

const dateFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** Takes a date such as 2026-12-25. */
export const formatDate = (date: string): string => dateFormat.format(new Date(date));

const withUnit = (count: number, unit: string): string =>
  count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });

export function formatMonths(total: number): string {
  const counts = { year: Math.floor(total / 12), month: total % 12 };
  const parts = Object.entries(counts).flatMap(([unit, count]) =>
    count ? withUnit(count, unit) : []
  );
  return new Intl.ListFormat('en').format(parts);
}

export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 120) return withUnit(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? withUnit(hours, 'hour') : withUnit(Math.floor(hours / 24), 'day');
}
