let grouped: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  grouped ??= new Intl.NumberFormat('en');
  return grouped.format(value).replace('-', '−');
}

export function formatSigned(value: number): string {
  return `${value >= 0 ? '+' : ''}${formatNumber(value)}`;
}

export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
