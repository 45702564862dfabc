import { formatNumber } from '$lib/core/format';
import { currentChoice } from './current';

/** An amount on a price tag, which has no room for a separator between thousands. */
export const priceText = (amount: number): string =>
  currentChoice().subject?.hasCents ? (amount / 100).toFixed(2) : String(amount);

/** A price or a budget as the subject shows it. Points are never shown this way. */
export const formatMoney = (amount: number): string =>
  currentChoice().subject?.hasCents ? priceText(amount).replace('-', '−') : formatNumber(amount);
