import { afterFirstScreen } from '$lib/device/first-screen';
import { persistence } from '$lib/device/persistence.svelte';
import { preferences } from '$lib/device/preferences';
import { testHook } from '$lib/device/test-hook';
import { prizesIn } from '$lib/event/prizes';
import { venue } from '$lib/event/venue.svelte';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import { newRun } from '$lib/thrifty/runs/new-run';
import { markPlaying } from '$lib/thrifty/runs/playing';
import { runSaver } from '$lib/thrifty/runs/run-saver';
import { Session } from '$lib/thrifty/session/session';
import type { SessionState } from '$lib/thrifty/session/state';
import type * as Parts from './session-parts';

let loading: Promise<typeof Parts> | undefined;

/** Play does not wait for these. Calls keep their order, because they share one promise. */
function withParts<T>(work: (parts: typeof Parts) => T | Promise<T>): Promise<T> {
  loading ??= afterFirstScreen.then(() => import('./session-parts'));
  loading.catch(() => (loading = undefined));
  return loading.then(work);
}

class Shown {
  state = $state.raw<SessionState>({ is: 'idle' });
}

/** The session's state, for screens to follow. */
export const shown = new Shown();
let stopMarking: (() => void) | undefined;

/** This window's one game. It outlives the screens, so any route can start it. */
export const session: Session = new Session({
  now: () => Date.now(),
  newRun: ({ origin, setup }) =>
    newRun(testHook.isOn || testHook.debug ? 'test' : origin, rulesetOf(setup).id),
  // The screen that asks knows the prizes' rules, and lets the game through if no name is needed.
  needsNameFirst: ({ venue: where, origin }) =>
    where === 'booth' &&
    origin === 'fresh' &&
    prizesIn(venue.settings).some(({ attempts }) => attempts),
  saveRun(record) {
    const { id, name } = record.run;
    if (name && venue.policy.remembersPlayer) preferences.update({ name });
    const { state } = session;
    if (state.is === 'playing' && state.run.id === id && state.plan.origin === 'fresh')
      preferences.update({ lastRunId: id });
    void persistence.request();
    return runSaver.save(record);
  },
  // Without storage the game goes on, and only cannot be resumed.
  keep: (unfinished) => void withParts(({ keep }) => keep(unfinished)).catch(() => undefined),
  forget: (runId) => void withParts(({ forget }) => forget(runId)).catch(() => undefined),
  safeName: (typed, run) => withParts(({ safeName }) => safeName(typed, run)),
  noteStart: (plan, run) =>
    void withParts(({ noteStart }) => noteStart(plan, run)).catch(console.warn),
  noteEnding: (ending) => withParts(({ noteEnding }) => noteEnding(ending)).catch(() => false),
  changed(state, isBusy) {
    shown.state = state;
    if (isBusy && venue.event) return void (stopMarking ??= markPlaying());
    stopMarking?.();
    stopMarking = undefined;
  }
});
