import { tick, untrack } from 'svelte';
import { afterNavigate, pushState, replaceState } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';
import type { Flow } from './flow.svelte';
import { freshPlan } from './plan';
import { session } from './session.svelte';

interface Steps {
  resume(): void;
  /** For `popstate`. */
  goBack(): void;
}

/** Adds a step to the history, so that Back pauses the game instead of leaving the app. */
function catchBack(): void {
  if (!page.state.isInGame) pushState('', { isInGame: true });
}

/** Keeps the screens and the browser's history in step. Call it while a component starts. */
export function followHistory(flow: Flow): Steps {
  let hasArrived = $state(false);
  /** As it was before the router read the step that Back has reached. */
  let isInGame = false;
  $effect(() => {
    const isNow = !!page.state.isInGame;
    setTimeout(() => (isInGame = isNow));
  });

  afterNavigate(async ({ type }) => {
    if (type === 'popstate' && page.state.isOnBoard) flow.leaveFor('board');
    else if (type === 'enter' || preferences.current.lastRunId) venue.endTurn();
    if (!venue.policy.letsPlayerLeave) setTimeout(catchBack);
    // The router takes no calls until this navigation has settled.
    await tick();
    hasArrived = true;
    if (!page.url.searchParams.has('play') || !location.search) return;
    replaceState(resolve('/'), {});
    session.play(freshPlan());
  });

  $effect(() => {
    if (hasArrived && (flow.view === 'game' || flow.view === 'entry')) untrack(catchBack);
  });

  // The history step remembers the board, so that coming back from a replay returns to it.
  $effect(() => {
    const isOnBoard = flow.view === 'board';
    untrack(() => {
      const { state } = page;
      if (state.isInGame && isOnBoard !== !!state.isOnBoard && hasArrived)
        replaceState('', { ...state, isOnBoard });
    });
  });

  return {
    resume() {
      catchBack();
      flow.stage.send({ type: 'resume' });
    },
    goBack() {
      const dialog = [...document.querySelectorAll('dialog')].at(-1);
      // The step that was left was a dialog's, which has a handler of its own.
      if (!isInGame && (dialog || flow.view === 'title')) return;
      dialog?.close();
      if (dialog) return void setTimeout(catchBack);
      if (flow.view === 'game') flow.stage.send({ type: 'pause' });
      else flow.leaveFor('title');
      // At a booth there is nowhere to go back to. The router reads the step first.
      if (!venue.policy.letsPlayerLeave) setTimeout(catchBack);
    }
  };
}
