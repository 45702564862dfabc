import { formatDecimal, formatNumber } from '../format.ts';
import { currentCurrency, money, shortMoney } from '../money.ts';

type Cents = { cents: number };
type Row = { row: number };
type Cell = { row: number; text: string };
type Currency = { currency: string };

/** Savings Quest: typed amounts, the ledger, its backup, and bank statements. */
export const SAVINGS_SENTENCES = {
  'amount.empty': (): string => `Type an amount, such as ${formatDecimal(12.5, 2)}.`,
  'amount.negative': (): string => 'Type the amount without a minus sign.',
  'amount.notANumber': ({ text }: { text: string }): string =>
    `“${text}” is not an amount. Type it like ${formatDecimal(12.5, 2)}.`,
  'amount.otherCurrency': ({ currency }: Currency): string =>
    `That amount is in “${currency}”, but your ledger is in ${currentCurrency()}. The app converts nothing.`,
  'amount.tooLarge': ({ cents }: Cents): string =>
    `That is too much. The largest amount is ${shortMoney(cents)}.`,
  'amount.tooManyDecimals': (): string => 'An amount has two decimal places at most.',
  'amount.zero': (): string => 'The amount has to be at least one cent.',

  'ledger.alreadyUndone': (): string => 'That has already been undone.',
  'ledger.currentTooLow': ({ cents }: Cents): string =>
    `The demo current account has only ${money(cents)}.`,
  'ledger.doubleTap': (): string => 'That was a double tap, so it counted once.',
  'ledger.laterEntryDepends': (): string => 'A later entry depends on this one. Undo that first.',
  'ledger.nothingPledged': (): string => 'You have no open pledges.',
  'ledger.nothingToCorrect': (): string => 'Your record already counts it that way.',
  'ledger.replaced': (): string =>
    'This quest was erased or replaced in another window. Reload the page.',
  'ledger.savingsTooLow': ({ cents }: Cents): string =>
    `The savings account has only ${money(cents)}.`,
  'ledger.totalTooLarge': ({ cents }: Cents): string =>
    `That would take your savings above ${shortMoney(cents)}, the most that Savings Quest counts.`,
  'ledger.unanswered': (): string =>
    'Your record has changed in another window. Look at it again first.',
  'ledger.unconfirmed': (): string =>
    'Storage has stopped answering, so this may not have been kept. Reload the page to check.',

  'goal.dateNotAhead': (): string => 'Pick a date after today.',
  'goal.noName': (): string => 'Give your goal a name.',
  'goal.tooMany': ({ limit }: { limit: number }): string =>
    `The map has room for ${limit} goals. Remove one first.`,

  'quest.notLoaded': (): string =>
    'This part of Savings Quest could not be loaded. Check your connection, then reload the page.',

  'life.fundTooLow': ({ cents }: Cents): string => `The emergency fund has only ${money(cents)}.`,
  'life.movedOn': (): string => 'That turn has already been played, so this changed nothing.',

  'statement.noAmountColumn': ({ row }: Row): string =>
    `Row ${row} names no column for the amount, and no row has both a date and an amount.`,
  'statement.noDateColumn': ({ row }: Row): string =>
    `Row ${row} names no column for the date, and no row has both a date and an amount.`,
  'statement.noPayments': (): string =>
    'This statement has no booked payment in it. Export a longer period.',
  'statement.notCsv': (): string =>
    'This is not a CSV bank statement: no row has both a date and an amount. In your online banking, export the account’s transactions as CSV.',
  'statement.nothingNew': (): string => 'Every payment in this statement is already in the ledger.',
  'statement.readerNotLoaded': (): string =>
    'The app could not load its statement reader. Check your connection, then reload the page.',
  'statement.tooLarge': ({ limit }: { limit: number }): string =>
    `This file is over ${limit} MB. Export a shorter period.`,
  'statement.tooManyRows': ({ limit }: { limit: number }): string =>
    `This file has over ${formatNumber(limit)} rows. Export a shorter period.`,

  'statement.amountMissing': ({ row }: Row): string => `Row ${row} has a date but no amount.`,
  'statement.amountTooLarge': ({ row, text }: Cell): string =>
    `Row ${row}: “${text}” is more than Savings Quest can count.`,
  'statement.mixedDecimalMarks': ({ row, text }: Cell): string =>
    `Row ${row}: “${text}” has a different decimal mark from the other amounts. Use commas for all of them, or points for all.`,
  'statement.notADate': ({ row, text }: Cell): string =>
    `Row ${row}: “${text}” is not a date such as 25.12.2026 or 2026-12-25.`,
  'statement.notAnAmount': ({ row, text }: Cell): string =>
    `Row ${row}: “${text}” is not an amount.`,
  'statement.strayQuote': ({ row }: Row): string =>
    `Row ${row} has a stray quotation mark, or the file is cut short. Export it again.`,
  'statement.tooManyCells': ({ row }: Row): string =>
    `Row ${row} has more cells than the header, so its amount is unclear. Export the file again.`,

  'statement.accountCurrency': ({ currency }: Currency): string =>
    `This account is in “${currency}”, but your ledger is in ${currentCurrency()}. The app converts nothing.`,
  'statement.columnCurrency': ({ heading, currency }: Currency & { heading: string }): string =>
    `The column “${heading}” is in “${currency}”, but your ledger is in ${currentCurrency()}. The app converts nothing.`,
  'statement.rowCurrency': ({ row, currency }: Currency & Row): string =>
    `Row ${row} is in “${currency}”, but your ledger is in ${currentCurrency()}. The app converts nothing.`,

  'statement.whichAccount': (): string =>
    'This file holds more than one account. Which is your savings account?',
  'statement.whichAmountColumn': (): string =>
    'More than one column could hold the amount. Which is it?',
  'statement.whichBalanceColumn': (): string =>
    'More than one column could hold the balance. Which is it?',
  'statement.whichColumns': (): string =>
    'Which columns hold the date, the amount and the balance?',
  'statement.whichDateColumn': (): string =>
    'More than one column could hold the date. Which is it?',
  'statement.whichFeeColumn': (): string => 'More than one column could hold the fee. Which is it?',
  'statement.whichDateOrder': ({ row, text }: Cell): string =>
    `Row ${row}: the date “${text}” could start with the day or with the month. Which date is it?`,
  'statement.whichDecimalMark': ({ row, text }: Cell): string =>
    `Row ${row}: the mark in “${text}” could stand for thousands or for cents. Which amount is it?`
};
