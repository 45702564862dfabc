import { expect } from './app';

/** The report's figures as they are on the page. Each table has a row of texts for each day or device. */
export async function shownFigures(page) {
  const sheet = page.getByRole('article', { name: 'Report' });
  await expect(sheet).toBeVisible();
  return sheet.evaluate((sheet) => {
    const text = (node) => node.textContent.trim();
    const rowsOf = (title) =>
      [...sheet.querySelectorAll(`[aria-label="${title}"] tbody tr`)].map((row) =>
        [...row.children].map(text).filter(Boolean)
      );
    const terms = [...sheet.querySelectorAll('dt')];
    return {
      total: Object.fromEntries(terms.map((term) => [text(term), text(term.nextElementSibling)])),
      byDay: rowsOf('By day').map(([, ...figures]) => figures),
      byDevice: Object.fromEntries(rowsOf('By device').map(([name, ...figures]) => [name, figures]))
    };
  });
}

const printed = (name, value) =>
  name === 'Return rate' ? `${Math.round(value * 100)}%` : value.toLocaleString('en');

/** A count, such as `countFromRows` gives, in the form of `shownFigures`. */
export function asPrinted({ total, byDay, byDevice }) {
  const names = Object.keys(total);
  const rowOf = (figures) => names.map((name) => printed(name, figures[name]));
  return {
    total: Object.fromEntries(names.map((name) => [name, printed(name, total[name])])),
    byDay: byDay.map(rowOf),
    byDevice: Object.fromEntries(byDevice.map((figures) => [figures.Device, rowOf(figures)]))
  };
}
