import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PHONE, type Driver } from './driver';

const PATIENCE = { timeout: 60_000, intervals: [100] };

const named = (name) => `[@aria-label="${name}" or normalize-space()="${name}"]`;
const ENABLED = '[not(@disabled or @aria-disabled="true")]';

// Places are XPaths, the one way to find by name that both drivers have.
export const button = (name) => `//*[self::button or self::a]${named(name)}${ENABLED}`;
export const field = (name) => `//input${named(name)}${ENABLED}`;
export const rowsOf = (name) => `//*[self::ol or self::ul]${named(name)}/li`;
export const words = (text) => `//*[text()[contains(., "${text}")]]`;

/** What a player does and sees, with the waiting that a driver leaves out. */
export class Tab {
  constructor(readonly driver: Driver) {}

  /** The text of each visible match. */
  texts(xpath) {
    return this.driver.run((xpath) => {
      const found = document.evaluate(
        xpath,
        document,
        null,
        XPathResult.ORDERED_NODE_SNAPSHOT_TYPE
      );
      return Array.from({ length: found.snapshotLength }, (_, at) => found.snapshotItem(at))
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .map((element) => element.textContent.replace(/\s+/g, ' ').trim());
    }, xpath);
  }

  expectTexts(xpath) {
    return expect.poll(() => this.texts(xpath), { ...PATIENCE, message: xpath });
  }

  see(xpath) {
    return this.expectTexts(xpath).not.toEqual([]);
  }

  /** Clicks until `outcome` shows, because a click can miss what is still moving into place. */
  async click(xpath, outcome) {
    await this.see(xpath);
    await expect(async () => {
      if ((await this.texts(outcome)).length === 0) await this.driver.click(xpath);
      await expect.poll(() => this.texts(outcome), { ...PATIENCE, timeout: 3000 }).not.toEqual([]);
    }).toPass(PATIENCE);
  }

  /** Lets a game run until `outcome` shows. A busy machine may stall it, so pauses are resumed. */
  async playUntil(outcome) {
    await expect(async () => {
      if ((await this.texts(button('Resume'))).length > 0)
        await this.driver.click(button('Resume'));
      expect(await this.texts(outcome)).not.toEqual([]);
    }).toPass({ ...PATIENCE, timeout: 90_000 });
  }

  async photograph(name) {
    writeFileSync(test.info().outputPath(`${name}.png`), await this.driver.screenshot());
  }

  /** Checks that the page is no wider than the phone, and leaves a picture in test-results. */
  async look(name) {
    await this.driver.run(async () => {
      const ending = document
        .getAnimations()
        .filter((motion) => motion.effect.getComputedTiming().endTime < 2000);
      await Promise.race([
        Promise.allSettled(ending.map((motion) => motion.finished)),
        new Promise((resolve) => setTimeout(resolve, 2000))
      ]);
    });
    await this.photograph(name);
    expect(await this.driver.run(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
}
