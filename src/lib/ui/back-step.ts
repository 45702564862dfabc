import { pushState } from '$app/navigation';
import { page } from '$app/state';

// Back closes a dialog before it leaves the screen. For that, an open dialog needs a step in the history.

let stepUrl: string | undefined;
let onHeldBack: (() => void) | undefined;

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

function onBack(): void {
  if (stepUrl === undefined || page.state.isInDialog) return;
  // A screen that holds Back may have tidied its query since the step before.
  const isSameScreen = onHeldBack
    ? new URL(stepUrl).pathname === location.pathname
    : stepUrl === location.href;
  const dialog = topDialog();
  stepUrl = undefined;
  if (!isSameScreen) return;
  if (dialog) dialog.close();
  else if (onHeldBack) onHeldBack();
  // The dialog was closed in another way, so this Back was meant to leave the screen.
  else return history.back();
  if (topDialog() || onHeldBack) addDialogStep();
}

let isListening = false;

export function addDialogStep(): void {
  // The router has to read the step first, and takes no calls while it starts.
  if (!isListening) addEventListener('popstate', () => setTimeout(onBack));
  isListening = true;
  setTimeout(() => {
    // A game has a step and a handler of its own.
    if (!(topDialog() || onHeldBack) || page.state.isInGame) return;
    stepUrl = location.href;
    if (!page.state.isInDialog) pushState('', { ...page.state, isInDialog: true });
  });
}

/** With no dialog open, Back calls `instead` and stays on the screen. Returns how to let go. */
export function holdBack(instead: () => void): () => void {
  onHeldBack = instead;
  addDialogStep();
  return () => {
    if (onHeldBack === instead) onHeldBack = undefined;
  };
}
