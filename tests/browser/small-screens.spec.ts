import { ADMIN_PARTS, field, join, openTab } from '../support/admin';
import { expect, test } from '../support/app';
import { eventWith, prizeWith } from '../support/events';
import { expectAllInReach, setSafeArea, setTextSize } from '../support/screens';

const PHONES = {
  'with text at 200% and a status bar': {
    viewport: { width: 360, height: 740 },
    textSize: 32,
    insets: { top: 47, bottom: 34 }
  },
  'on its side, with a notch': {
    viewport: { width: 844, height: 390 },
    textSize: 16,
    insets: { left: 47, right: 47, bottom: 21 }
  }
};

test.use({ hasTouch: true, reducedMotion: 'reduce' });

for (const [phone, { viewport, textSize, insets }] of Object.entries(PHONES)) {
  test.describe(`on a phone ${phone}`, () => {
    test.use({ viewport });
    test.beforeEach(async ({ page }) => {
      await setTextSize(page, textSize);
      await setSafeArea(page, insets);
    });
    const check = (page, screen) => expectAllInReach(page, screen, insets);

    test('all of the admin is in reach @long', async ({ page }) => {
      await join(page, eventWith({ prize: prizeWith() }));
      await expect(field(page, 'PIN')).toBeVisible();
      for (const tab of ADMIN_PARTS) {
        await openTab(page, tab);
        await check(page, `admin ${tab}`);
      }
    });
  });
}
