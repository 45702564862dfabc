// booth-languages.spec.ts walks the admin on an upright phone, also with large text.
import { ADMIN_PARTS, field, join, openTab } from '../support/admin';
import { expect, test } from '../support/app';
import { eventWith, prizeWith } from '../support/events';
import { expectAllInReach, setSafeArea } from '../support/screens';

const NOTCH = { left: 47, right: 47, bottom: 21 };

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, reducedMotion: 'reduce' });

test('all of the admin is in reach on a phone on its side @long', async ({ page }) => {
  await setSafeArea(page, NOTCH);
  await join(page, eventWith({ prize: prizeWith() }));
  await expect(field(page, 'PIN')).toBeVisible();
  for (const tab of ADMIN_PARTS) {
    await openTab(page, tab);
    await expectAllInReach(page, `admin ${tab}`, NOTCH);
  }
});
