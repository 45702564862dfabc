import { pushState } from '$app/navigation';
import { page } from '$app/state';

// Back closes a dialog before it leaves the screen. For that, an open dialog needs a step in the history.

let stepUrl: string | undefined;

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

function onBack(): void {
  if (stepUrl === undefined || page.state.isInDialog) return;
  const isSameScreen = stepUrl === location.href;
  const dialog = topDialog();
  stepUrl = undefined;
  if (!isSameScreen) return;
  // The dialog was closed in another way, so this Back was meant to leave the screen.
  if (!dialog) return history.back();
  dialog.close();
  if (topDialog()) addDialogStep();
}

let isListening = false;

export function addDialogStep(): void {
  // The router has to read the step first, and takes no calls while it starts.
  if (!isListening) addEventListener('popstate', () => setTimeout(onBack));
  isListening = true;
  setTimeout(() => {
    // A game has a step and a handler of its own.
    if (!topDialog() || page.state.isInGame) return;
    stepUrl = location.href;
    if (!page.state.isInDialog) pushState('', { ...page.state, isInDialog: true });
  });
}
