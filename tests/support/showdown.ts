import { button } from './app';

export async function openRivalDialog(page) {
  await button(page, 'More games').click();
  await button(page, 'Showdown for two').click();
}

export async function startSplitScreen(page) {
  await openRivalDialog(page);
  await button(page, 'Share this screen').click();
}
