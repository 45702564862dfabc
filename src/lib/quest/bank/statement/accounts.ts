// A file may hold several accounts: as one table each, or as one table with a column for them.
import { problem } from '$lib/core/errors/error';
import { balanceLine } from './balance-lines';
import { excerpt, type Row } from './cell';
import { lettersOf } from './columns';
import { hasCents, looksLikePayment } from './layout';
import { AmbiguousStatement, type Answers } from './questions';
import type { Table } from './table';

const MAX_ACCOUNTS_OFFERED = 12;
const NOT_A_TITLE = /^(total|sum|summe|gesamt|page(of)?|seite(von)?|)$/;
const NAMES_AN_ACCOUNT = /konto|account|iban|pocket|depot|conta\b/i;

const isTitle = (row: Row): boolean =>
  !NOT_A_TITLE.test(lettersOf(row.cells.join(''))) &&
  !row.cells.some(hasCents) &&
  !balanceLine(row);

const titlesOf = ({ preamble }: Table): string[] =>
  preamble.filter(isTitle).map(({ cells }) => cells.filter(Boolean).slice(0, 2).join(' · '));

/** Moves the lines that introduce `next` out of the rows of the table before it. */
function takePreamble(before: Table, next: Table): void {
  const end = before.rows.findLastIndex(looksLikePayment) + 1;
  const title = before.rows.findIndex((row, at) => at >= end && isTitle(row));
  if (title >= 0) next.preamble = before.rows.splice(title);
}

/** A header that is only repeated, as on a new page, continues its table. */
function separateAccounts(tables: Table[]): Table[] {
  tables.slice(1).forEach((table, at) => takePreamble(tables[at], table));
  const accounts: Table[] = [];
  let knownTitles = new Set<string>();
  for (const table of tables) {
    const last = accounts.at(-1);
    const titles = titlesOf(table);
    const lastRow = last?.rows.at(-1);
    const isContinued =
      last?.header.join() === table.header.join() &&
      titles.every((title) => knownTitles.has(title)) &&
      !(lastRow && balanceLine(lastRow));
    if (isContinued) {
      for (const row of table.preamble) last.preamble.push(row);
      for (const row of table.rows) last.rows.push(row);
    } else {
      accounts.push(table);
      knownTitles = new Set(titles);
    }
  }
  return accounts;
}

function askWhich(topic: string, names: [answer: string, name: string][]): never {
  const readings = names
    .slice(0, MAX_ACCOUNTS_OFFERED)
    .map(([answer, name]) => ({ answer, account: excerpt(name, 60) }));
  throw new AmbiguousStatement(problem('statement.whichAccount'), topic, readings);
}

export function tableOfOneAccount(tables: Table[], answers: Answers): Table {
  const accounts = separateAccounts(tables);
  const chosen = accounts[accounts.length === 1 ? 0 : Number(answers.table)];
  if (chosen) return chosen;
  const titles = accounts.slice(0, MAX_ACCOUNTS_OFFERED).map((one) => new Set(titlesOf(one)));
  askWhich(
    'table',
    titles.map((all, at) => {
      const own = [...all].filter((title) => !titles.every((others) => others.has(title)));
      const name = own.findLast((title) => NAMES_AN_ACCOUNT.test(title)) ?? own[0];
      return [String(at), name ?? ''];
    })
  );
}

export function rowsOfOneAccount(
  rows: Row[],
  nameOf: (row: Row) => string,
  answers: Answers
): Row[] {
  const accountOf = (row: Row): string => nameOf(row).toLowerCase();
  const names = new Map(rows.map((row) => [accountOf(row), nameOf(row)]));
  names.delete('');
  if (names.size < 2) return rows;
  if (!answers.account) askWhich('account', [...names]);
  return rows.filter((row) => accountOf(row) === answers.account);
}
