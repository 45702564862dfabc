import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import {
  createEvent,
  enter,
  exported,
  exportedWorkbook,
  field,
  listed,
  openTab,
  setPin,
  startBooth,
  toggle,
  unfold,
  upload
} from '../../support/admin';
import { button, expect, readSaved, test as base } from '../../support/app';
import { TOKEN } from '../../support/hub';
import { dumpDatabase } from '../../support/raw-database';
import { asPrinted, shownFigures } from '../../support/report';
import { countFromRows } from '../../support/workbook';
import { countFigures, countWinners, firstGiven } from './count';
import {
  backupOf,
  choosePrize,
  closePrize,
  eventLog,
  expectFinished,
  findRuns,
  goToAdmin,
  Hall,
  takeBackup,
  takeTurn,
  ZONE
} from './hall';
import { plannedVisits } from './visits';

const test = base.extend({
  hall: async ({ browser, baseURL, faults }, use, info) => {
    const hall = new Hall(browser, baseURL, faults, info.outputPath('hub'));
    await use(hall);
    await hall.close();
  }
});

const TABLETS = ['Left', 'Middle', 'Right'];
const PRIZES = [
  { name: 'Daily prize, 28 Mar', day: 1, places: 1 },
  { name: 'Daily prize, 29 Mar', day: 2, places: 1 },
  { name: 'Daily prize, 30 Mar', day: 3, places: 1 },
  { name: 'The Grand Prize', places: 2 }
];
const LOST_LAPTOP = [/Laptop.? has not finished/];

async function setUpFair(laptop) {
  await laptop.goto('admin/');
  await createEvent(laptop, 'Spring Fair', { zone: ZONE, hour: 4 });
  await openTab(laptop, 'Prize');
  await enter(laptop, 'Until', '2031-03-30T18:15');
  await enter(laptop, 'Winning places', '2');
  await toggle(laptop, 'Hold a draw too').check();
  await button(laptop, 'Add more prizes').click();
  await field(laptop, 'Last day').fill('2031-03-30');
  await button(laptop, 'Add 3 prizes').click();
  await unfold(laptop, 'Details to ask players for');
  await toggle(laptop, 'Contact details').check();
  await toggle(laptop, 'Also ask about marketing').check();
  await enter(laptop, 'Delete contacts after', '2031-04-30');
  await expect
    .poll(async () => (await eventLog(laptop)).facts.event.settings.deleteContactsAfter)
    .toBe('2031-04-30');
  await openTab(laptop, 'Before the day');
  await enter(laptop, 'This device’s name', 'Laptop');
  await setPin(laptop);
}

const stored = (page) => page.evaluate(dumpDatabase, 'thrifty');
const heldContacts = async (page) =>
  (await readSaved(page, 'entries')).filter(({ entry }) => entry.kind === 'contact' && entry.data);

test('a fair of three days ends with the winners and the report of an independent count', async ({
  hall
}, info) => {
  test.setTimeout(900_000);
  const visits = plannedVisits();
  const counted = visits.filter(({ name }) => !['Evelyn', 'Fay'].includes(name));
  const expected = countWinners(visits, PRIZES, ['Evelyn', 'Fay']);
  const contacts = new RegExp(
    visits.flatMap(({ contact }) => contact?.replace('+', '') ?? []).join('|')
  );

  // The clocks go forward in the night before the third day.
  await hall.skipTo('2031-03-28T08:00+01:00');
  let laptop = await hall.newDevice();
  const tablets = {};
  for (const name of TABLETS) tablets[name] = await hall.newDevice();
  const onEachTablet = (work) => Promise.all(TABLETS.map((name) => work(tablets[name], name)));
  let recoveryFile, firstBackup, lastBackup;

  const play = (day) =>
    onEachTablet(async (page, name) => {
      await page.goto('');
      for (const visit of visits.filter((one) => one.day === day && one.tablet === name))
        visit.claim = await takeTurn(page, visit);
    });

  /** Each tablet finishes the prizes whose hours are over, and hands over by file. */
  async function collect(finished) {
    const backups = await onEachTablet(async (page, name) => {
      await goToAdmin(page, 'During the day');
      await expectFinished(page, name, finished);
      return backupOf(page);
    });
    expect(backups.join()).not.toMatch(contacts);
    await goToAdmin(laptop, 'During the day');
    for (const [at, name] of TABLETS.entries()) await takeBackup(laptop, backups[at], name);
  }

  await test.step('the laptop sets up four prizes, and three tablets join', async () => {
    await setUpFair(laptop);
    recoveryFile = await exported(laptop, 'Save the recovery file');
    const pack = await exported(laptop, 'Export event pack');
    await onEachTablet(async (page, name) => {
      await page.goto('admin/');
      await upload(page, 'Open event pack', pack);
      await expect(page.getByText('This device has joined')).toBeVisible();
      await enter(page, 'This device’s name', name);
      await startBooth(page);
    });
  });

  await test.step('day 1 has no network, and its prize closes from files', async () => {
    await hall.skipTo('2031-03-28T11:00+01:00');
    await play(1);
    await hall.skipTo('2031-03-28T18:05+01:00');
    await collect(1);
    await choosePrize(laptop, PRIZES[0].name);
    await closePrize(laptop);
    firstBackup = await backupOf(laptop);
    expect(firstBackup).toContain('Evelyn');
  });

  await test.step('day 2 has a hub', async () => {
    await hall.skipTo('2031-03-29T11:00+01:00', { hasHub: true });
    await goToAdmin(laptop, 'Hub');
    await enter(laptop, 'Hub address', hall.hub.url);
    await field(laptop, 'Organiser token').fill(TOKEN);
    await button(laptop, 'Sign in').click();
    await expect(laptop.getByText('The hub has all of this event’s runs')).toBeVisible();
    await onEachTablet(async (page) => {
      await goToAdmin(page, 'Hub');
      await enter(page, 'Hub address', hall.hub.url);
      const { code } = await hall.hub.call('POST', 'api/pairings', undefined, TOKEN);
      await field(page, 'Pairing code').fill(code);
      await button(page, 'Pair').click();
      await expect(page.getByText('The hub has all of this event’s runs')).toBeVisible();
    });
    await play(2);
  });

  await test.step('its winner is disqualified as staff, and a player asks to be erased', async () => {
    await hall.skipTo('2031-03-29T18:05+01:00', { hasHub: true });
    await onEachTablet((page) => page.goto(''));
    await goToAdmin(laptop, 'After the day');
    for (const name of TABLETS) await expectFinished(laptop, name, 2);
    await choosePrize(laptop, PRIZES[1].name);
    await closePrize(laptop);
    await expect(listed(laptop, 'Winners')).toHaveText([/Fay/]);
    await button(laptop, 'Update').click();
    await field(laptop, 'Status').selectOption('Disqualified');
    await field(laptop, 'Reason').fill('Works on the stand');
    await button(laptop, 'Save').click();
    await expect(listed(laptop, 'Lost the prize')).toHaveText([/Fay/]);
    await button(await findRuns(laptop, 'Fay'), 'Staff').click();
    await expect(button(laptop, 'Not staff')).toBeVisible();

    await button(await findRuns(laptop, 'Evelyn'), 'Erase').click();
    await button(laptop, 'Erase for good').click();
    await onEachTablet(async (page) => {
      await expect.poll(() => stored(page), { timeout: 30_000 }).not.toContain('Evelyn');
      expect(await stored(page)).not.toMatch(contacts);
    });
  });

  await test.step('the laptop is lost, and a spare takes over from the backup of day 1', async () => {
    await hall.lose(laptop);
    await hall.skipTo('2031-03-30T11:00+02:00');
    const onHub = readdirSync(hall.hubData).map((file) =>
      readFileSync(`${hall.hubData}/${file}`, 'latin1')
    );
    expect(onHub.join()).toContain('Spring Fair');
    expect(contacts.exec(onHub.join() + hall.hub.output())?.[0]).toBeUndefined();

    laptop = await hall.newDevice();
    await laptop.goto('admin/');
    await takeBackup(laptop, firstBackup, 'Laptop');
    await openTab(laptop, 'Before the day');
    await enter(laptop, 'This device’s name', 'Spare');
    await setPin(laptop);
    await openTab(laptop, 'Contacts');
    await upload(laptop, 'Use a recovery file', recoveryFile);
    await button(laptop.getByRole('dialog'), 'Make it the lead').click();
    await expect(laptop.getByText('This device can read the contacts')).toBeVisible();
    await openTab(laptop, 'During the day');
    await expect(listed(laptop, 'Devices').filter({ hasText: 'Spare' })).toContainText('It leads');
  });

  await test.step('day 3 has no hub, and the last two prizes close on the spare', async () => {
    await play(3);
    await hall.skipTo('2031-03-30T18:20+02:00');
    await collect(4);
    expect(await stored(laptop)).not.toContain('Evelyn');
    // The spare took over before it had heard of day 2's result, so it has to accept that.
    await choosePrize(laptop, PRIZES[1].name);
    await button(laptop, 'Use this result').click();
    await expect(listed(laptop, 'Lost the prize')).toHaveText([/Fay/]);
    await choosePrize(laptop, PRIZES[2].name);
    await closePrize(laptop, LOST_LAPTOP);
    await choosePrize(laptop, PRIZES[3].name);
    await closePrize(laptop, LOST_LAPTOP);
    await field(laptop, 'Check a claim code').fill(expected[1].winners[0].claim);
    await expect(laptop.getByText(/It has won place 1 in .?Daily prize, 29 Mar/)).toBeVisible();
    lastBackup = await backupOf(laptop);
  });

  async function checkWinners(drawn) {
    await openTab(laptop, 'Report');
    for (const { name, winners } of expected) {
      const rows = winners.map(
        (won, at) => `#${at + 1} ${won.name} ${won.score.toLocaleString('en')}`
      );
      await expect(listed(laptop, `Winners of ${name}`)).toHaveText(
        name === PRIZES[3].name ? [...rows, `Draw ${drawn}`] : rows
      );
    }
  }
  async function privateWorkbook() {
    await openTab(laptop, 'Backup and spreadsheet');
    await toggle(laptop, 'Organiser’s export').check();
    return exportedWorkbook(laptop);
  }

  let drawn;
  await test.step('the command, the report and the workbook agree with the count', async () => {
    writeFileSync(info.outputPath('backup.json'), lastBackup);
    const command = ['dist/cli.js', 'results', info.outputPath('backup.json')];
    const lines = execFileSync(process.execPath, command, { encoding: 'utf8' }).trim().split('\n');
    const prizes = lines.map((line) => JSON.parse(line));
    expect(prizes.map(({ prize, winners }) => [prize, winners])).toEqual(
      expected.map(({ name, winners }) => [name, winners.map((won) => won.name)])
    );
    expect([...prizes[3].draw.tickets].sort()).toEqual(expected[3].tickets.sort());
    [drawn] = prizes[3].draw.tickets;

    await checkWinners(drawn);
    const figures = asPrinted(countFigures(counted));
    expect(await shownFigures(laptop)).toEqual(figures);
    await laptop.pdf({ format: 'A4', path: info.outputPath('report.pdf') });

    laptop.once('download', (file) => file.saveAs(info.outputPath('workbook.xlsx')));
    const book = await privateWorkbook();
    expect(asPrinted(countFromRows(book))).toEqual(figures);
    const byContact = (rows) => Object.fromEntries(rows);
    expect(byContact(book.Contacts.map((row) => [row.Contact, row['Marketing consent']]))).toEqual(
      byContact(
        firstGiven(counted).map(({ contact, wantsNews }) => [contact, wantsNews ? 'Yes' : 'No'])
      )
    );
    const placed = book.Winners.filter((row) => row.Place !== 'Draw' && row.Name !== 'Fay');
    expect(placed.map((row) => [row.Prize, row.Name, row['Claim code'], row.Contact])).toEqual(
      expected.flatMap(({ name, winners }) =>
        winners.map((won) => [name, won.name, won.claim, won.contact])
      )
    );
    expect(book.Winners.filter((row) => row.Name === 'Fay')).toMatchObject([
      { Prize: PRIZES[1].name, Status: 'Disqualified', Reason: 'Works on the stand' }
    ]);
  });

  await test.step('after a warning, the deletion date takes the contacts from every device', async () => {
    await hall.skipTo('2031-04-25T10:00+02:00');
    await goToAdmin(laptop, 'After the day');
    await expect(laptop.getByText('The contacts will be deleted after')).toBeVisible();
    for (const [at, day] of ['01', '03', '05'].entries()) {
      await hall.skipTo(`2031-05-${day}T10:00+02:00`);
      for (const page of [laptop, tablets.Left]) {
        await page.goto('');
        await expect.poll(async () => (await eventLog(page)).overdue?.readings).toBe(at + 1);
        expect((await heldContacts(page)).length > 0).toBe(at < 2);
      }
    }
    // Two clocks now agree, so the other tablets need only hear of it.
    await goToAdmin(tablets.Left, 'During the day');
    await goToAdmin(laptop, 'During the day');
    await takeBackup(laptop, await backupOf(tablets.Left), 'Left');
    const news = await backupOf(laptop);
    for (const page of [tablets.Middle, tablets.Right]) {
      await goToAdmin(page, 'During the day');
      expect(await heldContacts(page)).not.toEqual([]);
      await takeBackup(page, news, 'Spare');
      expect(await heldContacts(page)).toEqual([]);
    }

    await checkWinners(drawn);
    expect((await shownFigures(laptop)).total).toEqual({
      ...asPrinted(countFigures(counted)).total,
      'Prize consents': '–',
      'Marketing consents': '–'
    });
    expect(JSON.stringify(await privateWorkbook())).not.toMatch(contacts);
  });
});
