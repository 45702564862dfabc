import { formatNumber } from '$lib/core/format';
import { perLanguage } from '$lib/core/language';
import { currentChoice } from './current';

const withCents = perLanguage(
  (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2, useGrouping: false })
);

/** An amount on a price tag, which has no room for a separator between thousands. */
export const priceText = (amount: number): string =>
  currentChoice().subject?.hasCents
    ? withCents().format(Math.round(amount) / 100 || 0)
    : String(amount);

/** A price or a budget as the subject shows it. Points are never shown this way. */
export const formatMoney = (amount: number): string =>
  currentChoice().subject?.hasCents ? priceText(amount).replace('-', '−') : formatNumber(amount);
