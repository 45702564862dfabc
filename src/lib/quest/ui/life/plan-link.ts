import { MAX_CENTS } from '$lib/quest/bank/amounts';

/** Opens My savings at the site `address`. The amount is in the fragment, which no server sees. */
export function planLink(address: string, monthly: number): string {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/?(index\.html)?$/, '/quest/');
  url.hash = `monthly=${monthly / 100}`;
  return url.href;
}

/** The monthly amount that a link carries, in cents, or null if it has none that makes sense. */
export function monthlyInLink(hash: string): number | null {
  const cents = Number(/^#monthly=(\d+)$/.exec(hash)?.[1]) * 100;
  return cents <= MAX_CENTS ? cents : null;
}
