// The fair's devices and hub, which share one made-up clock, and what people do at them.
import {
  enterPin,
  exported,
  field,
  importBackup,
  listed,
  openTab,
  playAtOnce
} from '../../support/admin';
import { button, expect, expectScreen, readSaved, watchForFaults } from '../../support/app';
import { typeContact } from '../../support/contacts';
import { spawnHub } from '../../support/hub';
import { spaceOutPresses } from '../../support/presses';
import { tapStageMessages } from '../../support/stepper';
import { BOT } from './visits';

export const ZONE = 'Europe/Berlin';

/** A seed is one random word, and an id is three. Only seeds are the test's to choose. */
function takeOverSeeds() {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (words) =>
    words instanceof Uint32Array && words.length === 1
      ? words.fill(self.nextSeed ?? 99)
      : real(words);
}

export class Hall {
  hub = null;
  private pages = [];
  private aheadMs = 0;

  constructor(
    private browser,
    private baseURL,
    private faults,
    readonly hubData
  ) {}

  async newDevice() {
    const context = await this.browser.newContext({
      baseURL: this.baseURL,
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      timezoneId: ZONE,
      viewport: { width: 1024, height: 700 }
    });
    watchForFaults(context, this.faults);
    await spaceOutPresses(context);
    await context.addInitScript(takeOverSeeds);
    await context.clock.install({ time: Date.now() + this.aheadMs });
    const page = await context.newPage();
    await tapStageMessages(page, BOT);
    this.pages.push(page);
    return page;
  }

  /** Everything is off while the clock jumps, so that no two clocks are ever seen to differ. */
  async skipTo(when, { hasHub = false } = {}) {
    const time = Date.parse(when);
    await Promise.all(this.pages.map((page) => page.goto('about:blank')));
    await this.hub?.stop();
    this.aheadMs = time - Date.now();
    await Promise.all(this.pages.map((page) => page.clock.setSystemTime(time)));
    if (hasHub) this.hub = await spawnHub({ data: this.hubData, port: this.hub?.port, time });
  }

  async lose(page) {
    this.pages = this.pages.filter((other) => other !== page);
    await page.context().close();
  }

  async close() {
    for (const page of this.pages) await this.lose(page);
    await this.hub?.stop();
  }
}

export async function goToAdmin(page, part) {
  await page.goto('admin/');
  await enterPin(page);
  await openTab(page, part);
}

/** One visitor, from the title to the title. Returns their claim code. */
export async function takeTurn(page, { name, seed, score, contact, wantsNews, isChild, isKnown }) {
  await expectScreen(page, 'title');
  await page.evaluate((seed) => (self.nextSeed = seed), seed);
  await playAtOnce(page);
  await expect(page.locator('[data-screen]')).toContainText(score.toLocaleString('en'));
  await field(page, 'Name').fill(name);
  if (contact) {
    const form = await typeContact(page, contact);
    if (wantsNews) await form.getByRole('switch').last().check();
    await button(form, 'Done').click();
  } else if (isChild) {
    await page.getByRole('button', { name: 'Leave a contact' }).click();
    await page.getByRole('radio', { name: 'Under 16' }).check();
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeHidden();
    await button(page.getByRole('dialog'), 'Done').click();
  }
  const [claim] = /\w{3}-\w{3}/.exec(
    await page.getByText('Your claim code').locator('..').textContent()
  );
  await button(page, 'Save').click();
  if (isKnown) await button(page, 'Yes, that’s me').click();
  await expectScreen(page, 'board');
  await button(page, 'Done').click();
  await readSaved(page, 'runs');
  return claim;
}

export const eventLog = async (page) =>
  (await readSaved(page, 'logs')).find(({ facts }) => facts.event);

/** Waits until `page` knows that the tablet `name` has finished `count` prizes. */
export async function expectFinished(page, name, count) {
  const finishes = async () =>
    (await eventLog(page)).facts.devices.find((device) => device.name === name).finishes;
  await expect
    .poll(async () => Object.keys(await finishes()), { intervals: [200], timeout: 30_000 })
    .toHaveLength(count);
}

export async function takeBackup(page, backup, sender) {
  await importBackup(page, backup);
  await expect(page.getByRole('status').filter({ hasText: 'Received' })).toContainText(sender);
}

export async function backupOf(page) {
  await openTab(page, 'During the day');
  return exported(page, 'Export backup');
}

export async function choosePrize(page, name) {
  await openTab(page, 'After the day');
  const option = field(page, 'Prize').getByRole('option', { name });
  await field(page, 'Prize').selectOption(await option.getAttribute('value'));
}

/** Closes the chosen prize, which must come with exactly these `warnings`. */
export async function closePrize(page, warnings = []) {
  await button(page, 'Close the prize').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Yes' }).check();
  await expect(dialog.locator('.warning')).toHaveText(warnings);
  await button(dialog, /^Close (anyway|now|and draw)$/).click();
  await expect(listed(page, 'Winners').first()).toBeVisible();
}

export async function findRuns(page, name) {
  await openTab(page, 'Runs');
  await field(page, 'Find a name, score or claim code').fill(name);
  await expect(listed(page, 'Runs')).toHaveText([new RegExp(name)]);
  return listed(page, 'Runs');
}
