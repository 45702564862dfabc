import { locale } from './language.ts';

export const CURRENCIES = ['EUR', 'BRL', 'GBP', 'USD', 'CHF'] as const;
export type Currency = (typeof CURRENCIES)[number];

const BY_REGION: Record<string, Currency> = { BR: 'BRL', GB: 'GBP', US: 'USD', CH: 'CHF' };

/** A guess from a language tag such as pt-BR. */
export const currencyFor = (tag: string): Currency =>
  BY_REGION[/-([A-Z]{2})\b/.exec(tag.toUpperCase())?.[1] ?? ''] ?? 'EUR';

/** That of the ledger on screen. The page's answer is reactive. */
export let currentCurrency = (): Currency => 'EUR';

export function followCurrency(source: () => Currency): void {
  currentCurrency = source;
}

const formats: Record<string, Intl.NumberFormat> = {};

function formatCents(cents: number, decimals: number, currency = currentCurrency()): string {
  const format = (formats[locale() + currency + decimals] ??= new Intl.NumberFormat(locale(), {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals
  }));
  // `|| 0` turns a negative zero into zero.
  return format.format(cents / 100 || 0).replace('-', '−');
}

export const money = (cents: number, currency?: Currency): string =>
  formatCents(cents, 2, currency);
export const wholeMoney = (cents: number, currency?: Currency): string =>
  formatCents(cents, 0, currency);
/** Shows the cents only if there are any. */
export const shortMoney = (cents: number): string => formatCents(cents, cents % 100 ? 2 : 0);
export const signedMoney = (cents: number): string => (cents > 0 ? '+' : '') + money(cents);
