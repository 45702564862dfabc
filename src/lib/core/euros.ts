const formats: Intl.NumberFormat[] = [];

function formatCents(cents: number, decimals: number): string {
  formats[decimals] ??= new Intl.NumberFormat('en', {
    style: 'currency',
    currency: 'EUR',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals
  });
  // `|| 0` turns a negative zero into zero.
  return formats[decimals].format(cents / 100 || 0).replace('-', '−');
}

export const euros = (cents: number): string => formatCents(cents, 2);
export const wholeEuros = (cents: number): string => formatCents(cents, 0);
/** Shows the cents only if there are any. */
export const shortEuros = (cents: number): string => formatCents(cents, cents % 100 ? 2 : 0);
export const signedEuros = (cents: number): string => (cents > 0 ? '+' : '') + euros(cents);
