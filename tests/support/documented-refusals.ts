import { readFileSync } from 'node:fs';

const page = readFileSync('docs/hub.md', 'utf8');
const ROW = /^\| `(hub\.\w+)` +\|([^|]*)\|([^|]*)\|/gm;

/** The table of refusals in docs/hub.md. */
export const DOCUMENTED_REFUSALS = [...page.matchAll(ROW)].map(([, code, statuses, data]) => ({
  code,
  statuses: statuses.split(',').map(Number),
  data: data.match(/\w+/g) ?? []
}));

/** The page lists the hub's own codes one by one, and those of the games by their area. */
export function isDocumented({ code, status }) {
  const row = DOCUMENTED_REFUSALS.find((one) => one.code === code);
  return row ? row.statuses.includes(status) : page.includes(`\`${code.split('.')[0]}.*\``);
}
