import Papa from 'papaparse';
import { expect, test } from 'vitest';
import names from '$tests/cases/names.json';
import { runOf } from '$tests/support/records';
import { separatorFor, writeCsv } from './csv';

const sheet = { timeZone: 'Europe/Berlin', separator: ',', deviceName: () => '=Tablet' };
const read = (text) => Papa.parse(text, { header: true }).data;

test.each([',', ';'])('with %s, names stay text and numbers stay numbers', (separator) => {
  const all = [...names.accept, ...names.acceptAndKeepAsText, 'a;b'];
  const runs = all.map((name, at) =>
    runOf({ name, score: 1000 - at, endedAt: Date.parse('2026-12-25T23:30Z') })
  );
  const text = writeCsv(runs, { ...sheet, separator });
  expect(text.startsWith(`\ufeffName${separator}Score`)).toBe(true);
  expect(read(text).map((row) => row.Name)).toEqual(
    all.map((name) => (/^[=@-]/.test(name) ? `'${name}` : name))
  );
  expect(read(text)[0]).toMatchObject({
    Score: '1000',
    Ended: '2026-12-26 00:30',
    Device: "'=Tablet",
    'Rounds cleared': '5'
  });
});

test.each([
  ['+49 30 1234', 'tel:+49 30 1234'],
  ['07700900123', 'tel:07700900123'],
  ['007@example.org', '007@example.org'],
  ['=a@example.org', "'=a@example.org"]
])('only the organiser’s export has the contact %s, as %s', (contact, cell) => {
  const run = runOf();
  const [prize, marketing] = ['=a', 'b'].map((wording) => ({ wording, at: 1 }));
  const contacts = new Map([[run.id, { contact, prize, marketing, ageGroup: '18–24' }]]);
  expect(writeCsv([run], sheet)).not.toContain('private');
  expect(read(writeCsv([run], { ...sheet, contacts }))[0]).toMatchObject({
    'Contact (private)': cell,
    'Consent given to': "'=a\nb"
  });
});

test('the separator follows the decimal mark', () => {
  expect(['en-US', 'de-DE', 'fr', 'ja'].map(separatorFor)).toEqual([',', ';', ';', ',']);
});
