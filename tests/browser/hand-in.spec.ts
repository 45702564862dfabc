import { practiceLink } from '$lib/event/practice-link';
import { THEMES } from '$lib/event/themes';
import { field, join, playAtOnce, startBooth } from '../support/admin';
import { button, expect, readSaved, scoreRows, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { cameraArgs, filmCodes } from '../support/camera';
import { startDevice } from '../support/device';
import { eventWith } from '../support/events';
import { tapStageMessages } from '../support/stepper';

test.use({ serviceWorkers: 'allow' });

test('with no network, a phone’s run reaches the booth’s camera and is listed once, apart @long', async ({
  page: phone,
  site,
  faults
}, info) => {
  const film = info.outputPath('codes.y4m');
  const { context, page: booth } = await startDevice(info.outputPath('booth'), faults, {
    args: cameraArgs(film),
    viewport: { width: 820, height: 1180 }
  });
  await join(booth, eventWith(), `${site.url}admin/`);
  await startBooth(booth);
  await tapStageMessages(phone, 'regular');
  await phone.goto(practiceLink(site.url, { ...THEMES.cloud, name: 'Winter Fair' }));
  for (const device of [phone, booth])
    await expect(device.getByText('Ready offline')).toBeVisible();
  site.stop();
  for (const device of [phone, booth]) await device.reload();

  await playAtOnce(phone);
  await button(phone, 'Share').click();
  await phone.getByRole('radio', { name: 'Hand in' }).check();
  await field(phone, 'Name on it').fill('Zoë of the Hall');
  await expectAccessible(phone);
  expect(await filmCodes(phone, film)).toBeGreaterThan(1);
  const typed = await field(phone, 'Hand-in code').inputValue();
  const [{ score }] = await readSaved(phone, 'runs');
  const line = new RegExp(`Zoë of the Hall\\s*${score.toLocaleString('en')}`);

  await button(booth, 'Hand in a run').click();
  await button(booth, 'Scan with the camera').click();
  await expect(booth.getByRole('status').filter({ hasText: 'Replay checked' })).toContainText(line);
  await expectAccessible(booth);

  // A handheld scanner types each code, and Enter, without clicking anything.
  for (const code of typed.split(' ').reverse()) {
    await booth.keyboard.type(code[0]);
    await booth.keyboard.insertText(code.slice(1));
    await booth.keyboard.press('Enter');
  }
  await expect(booth.getByRole('status').filter({ hasText: 'Already handed in' })).toContainText(
    line
  );
  await button(booth, 'Close').click();

  await booth.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(booth.getByText('No scores yet')).toBeVisible();
  await field(booth, 'Board').selectOption('Practice');
  await booth.getByRole('switch', { name: 'Every run' }).check();
  await expect(scoreRows(booth)).toHaveText([line]);
  await context.close();
});
