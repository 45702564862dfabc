import { afterEach, expect, test } from 'vitest';
import { followLanguage } from '$lib/core/language';
import { LIMITS } from '$lib/event/schema';
import { eventWith, prizeWith } from '$tests/support/events';
import { defaultConsents, withOrganiser } from './consents';
import { legalPages } from './pages';

const pagesOf = (settings) =>
  Object.fromEntries(legalPages(eventWith(settings).settings).map((page) => [page.id, page]));
const contact = { label: 'Email', consent: 'Tell me.', marketing: 'Send news.', minAge: 18 };

afterEach(() => followLanguage(() => 'en'));

test('the drafts say what the settings say, and leave a gap for the rest', () => {
  const { privacyNotice, prizeTerms, imprint } = pagesOf({
    contact,
    deleteContactsAfter: '2027-03-01',
    organiser: { name: 'Acme', address: '', email: 'data@example.org' },
    prize: prizeWith({ until: '2027-01-02T18:00', attempts: 2, draw: false }),
    morePrizes: {}
  });
  for (const part of [
    '18 or older',
    '“Tell me.”',
    '“Send news.”',
    '1 March 2027',
    'data@example.org'
  ])
    expect(privacyNotice.text).toContain(part);
  expect(prizeTerms.text).toMatch(
    /The Cup.*before 2 January 2027 at 18:00.*2 attempts.*best 3 players/
  );
  expect(prizeTerms.text).not.toContain('draw');
  expect(imprint.text).toContain('Acme\n[the organiser’s address]');
  expect([privacyNotice, prizeTerms, imprint].map(({ isDraft }) => isDraft)).not.toContain(false);
});

test('an event that asks for nothing says so, and one with no prize has no terms', () => {
  const pages = pagesOf({});
  expect(pages.privacyNotice.text).toContain('We do not ask for an email address');
  expect(Object.keys(pages)).toEqual(['privacyNotice', 'imprint']);
});

test('a checked page is a draft again when a setting in it changes, and keeps the organiser’s words', () => {
  const { basedOn } = pagesOf({ contact }).privacyNotice;
  const privacyNotice = { text: 'Our words.', basedOn, isChecked: true };
  expect(pagesOf({ contact, privacyNotice, idleSeconds: 60 }).privacyNotice.isDraft).toBe(false);
  expect(
    pagesOf({ contact: { ...contact, minAge: 16 }, privacyNotice }).privacyNotice
  ).toMatchObject({ text: 'Our words.', isDraft: true, isOutdated: true });
});

test('the terms of the most prizes are short enough to be edited', () => {
  const hours = { from: '2027-01-02T10:00', until: '2027-01-02T18:00' };
  const prize = prizeWith({ name: 'x'.repeat(LIMITS.name), ...hours, attempts: 3, finalists: 8 });
  const morePrizes = Object.fromEntries(
    Array.from({ length: LIMITS.prizes }, (_, at) => [`p${at}`, prize])
  );
  const { text } = pagesOf({ prize, morePrizes }).prizeTerms;
  expect(text.split('this prize is').length).toBeGreaterThan(LIMITS.prizes);
  expect(text.length).toBeLessThan(LIMITS.legalPage);
});

test('a page with a gap stays a draft, even if it was marked as checked', () => {
  const { basedOn } = pagesOf({}).imprint;
  const checked = (text) => pagesOf({ imprint: { text, basedOn, isChecked: true } }).imprint;
  expect(checked(undefined).isDraft).toBe(true);
  expect(checked('Acme, [street]')).toMatchObject({ isDraft: true, gaps: ['[street]'] });
  expect(checked('Acme, High Street')).toMatchObject({ isDraft: false, gaps: [] });
});

test('the drafts state the order of prizes, the tie-break, what is kept of a win and the legal basis', () => {
  const settings = { contact, prize: prizeWith(), morePrizes: { day: prizeWith() } };
  const { prizeTerms, privacyNotice } = pagesOf(settings);
  expect(prizeTerms.text).toMatch(/order in which we close them.*no later one.*ended first/s);
  expect(pagesOf({ ...settings, onePrizeEach: false }).prizeTerms.text).not.toContain('later one');
  expect(privacyNotice.text).toMatch(
    /If you win.*any reason.*marketing, is your consent.*\[your legal/s
  );
});

test('the default consents follow the organiser’s name, and reworded ones stay', () => {
  const named = withOrganiser({ ...contact, consent: defaultConsents().consent }, '', 'Acme');
  expect(named).toEqual({ ...contact, consent: 'Acme may keep this to tell me if I win.' });
  expect(withOrganiser(named, 'Acme', 'Bank').consent).toMatch(/^Bank may/);
});

test('a page that was checked in one language is no draft in another, where it is a translation', () => {
  const settings = {
    prize: prizeWith({ until: '2027-01-02T18:00' }),
    howToClaim: 'At the desk.',
    organiser: { name: 'Acme', address: '', email: '' }
  };
  const prizeTerms = {
    basedOn: pagesOf(settings).prizeTerms.basedOn,
    isChecked: true,
    language: 'en'
  };
  const page = () => pagesOf({ ...settings, prizeTerms }).prizeTerms;
  expect(page()).toMatchObject({ isDraft: false, isTranslation: false });
  followLanguage(() => 'de');
  expect(page().text).toContain('2. Januar 2027');
  expect(page()).toMatchObject({ isDraft: false, isTranslation: true });
});
