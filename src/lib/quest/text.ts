import { formatList, formatPercent } from '$lib/core/format';
import { locale, perLanguage } from '$lib/core/language';
import { money, shortMoney } from '$lib/core/money';
import type { QuestIconName } from './art/icons';
import type { BankId } from './bank/bank';
import { BONUS, GOAL, type Boost, type Product } from './rules/tuning';

/** Takes 4.25 for 4.25%. */
export const percent = (rate: number): string => formatPercent(rate / 100, 2);

export const bankNames = (): Record<BankId, string> => ({ demo: 'Demo bank', own: 'My savings' });

export const boostText = (): Record<
  Boost,
  { raises: string; gives: string; icon: QuestIconName }
> => ({
  sharpen: { raises: /* @wc-include */ 'attack', gives: 'Attack up', icon: 'sword' },
  potion: { raises: /* @wc-include */ 'health', gives: 'Healed', icon: 'potion' },
  forge: { raises: /* @wc-include */ 'defence', gives: 'Defence up', icon: 'anvil' },
  charm: { raises: /* @wc-include */ 'luck', gives: 'Crit up', icon: 'clover' }
});

/** In the order of the milestones. */
export const rewards = (): { name: string; gives: string; icon: QuestIconName }[] => [
  {
    name: 'Copper Shield',
    gives: `+${percent(BONUS.shield)} damage in every swing`,
    icon: 'shield'
  },
  { name: 'Iron Blade', gives: `+${percent(BONUS.blade)} chance of a critical hit`, icon: 'sword' },
  {
    name: 'Steel Armour',
    gives: `+${percent(BONUS.armor)} defence. Opens three more zones.`,
    icon: 'armor'
  },
  {
    name: 'Mythril Set',
    gives: `+${percent(BONUS.mythril)} to all stats. Opens the last two zones.`,
    icon: 'mythril'
  },
  {
    name: 'Legendary Status',
    gives: 'Your hero’s final form, and the end of the quest.',
    icon: 'crown'
  }
];

export const productText = (): Record<
  Product,
  {
    offer: string;
    gives: string;
    summary: string;
    risk: string;
    holdLabel: string;
    icon: QuestIconName;
  }
> => ({
  sparplan: {
    offer: 'Sparplan offer',
    gives: `Your hero earns ${percent(BONUS.sparplan)} more XP.`,
    summary:
      'A savings plan moves a fixed amount from your current account to a savings account or a fund, automatically, every month.',
    risk: 'It depends on where the money goes. A fund can lose value, and a savings account may pay less than inflation.',
    holdLabel: 'I have a Sparplan',
    icon: 'calendar'
  },
  etf: {
    offer: 'ETF offer',
    gives:
      'Elemental Resistance: venom, frost, ember and storm bosses do no extra damage to your hero.',
    summary:
      'A fund that is traded on a stock exchange. It usually follows an index, so you own a small part of many companies.',
    risk: 'Its price goes up and down. It can halve and stay low for years, and no deposit guarantee covers that loss.',
    holdLabel: 'I have an ETF',
    icon: 'globe'
  },
  bausparer: {
    offer: 'Bausparer offer',
    gives: `Fortress: your hero gets ${percent(BONUS.bausparer)} more base defence.`,
    summary:
      'A home savings contract: you save for some years, and earn the right to a housing loan at a rate fixed today.',
    risk: 'It has fees and pays little interest, so you can lose money if you never take the loan. Nobody guarantees when the loan will be ready.',
    holdLabel: 'I have a Bausparer',
    icon: 'fort'
  }
});

const monthFormat = perLanguage(
  (locale) => new Intl.DateTimeFormat(locale, { month: 'short', year: 'numeric' })
);

/** Takes a month counted from year 0, because a slow plan can end later than a `Date` can hold. */
export const monthName = (month: number): string =>
  monthFormat()
    .format(new Date(2000, month % 12))
    .replace('2000', `${Math.floor(month / 12)}`);

export function thisMonth(): number {
  const now = new Date();
  return now.getFullYear() * 12 + now.getMonth();
}

/** When the quest's goal is reached, if that is `monthsToGo` after `month`. */
export function goalText(month: number, monthsToGo: number | null): string {
  const goal = shortMoney(GOAL);
  if (monthsToGo === null) return `Save each month to reach ${goal}`;
  return monthsToGo === 0
    ? `You have reached ${goal}`
    : /* @wc-context: date */ `${goal} by ${monthName(month + monthsToGo)}`;
}

/** A pledge counts toward a milestone, but it is not in the account yet. */
export const milestoneTitle = (cents: number, saved: number): string =>
  saved >= cents ? `${shortMoney(cents)} saved!` : `${shortMoney(cents)}, with your pledges!`;

export const totalParts = (saved: number, pledged: number): string =>
  `${money(saved)} in the bank + ${money(pledged)} only pledged`;

const dateFormat = perLanguage(
  (locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' })
);

/** Takes a date such as 2026-12-25. */
export const formatDate = (date: string): string => dateFormat().format(new Date(date));

const withUnit = (count: number, unit: string): string =>
  count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });

export function formatMonths(total: number): string {
  const counts = { year: Math.floor(total / 12), month: total % 12 };
  const parts = Object.entries(counts).flatMap(([unit, count]) =>
    count ? withUnit(count, unit) : []
  );
  return formatList(parts);
}

export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 120) return withUnit(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? withUnit(hours, 'hour') : withUnit(Math.floor(hours / 24), 'day');
}
