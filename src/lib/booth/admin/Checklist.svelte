<script lang="ts">
  import type { Snippet } from 'svelte';
  import { version } from '$app/environment';
  import { installer } from '$lib/device/install.svelte';
  import { offline } from '$lib/device/offline.svelte';
  import { persistence } from '$lib/device/persistence.svelte';
  import { preferences } from '$lib/device/preferences';
  import { playNotes } from '$lib/device/sound';
  import { deviceTimeZone } from '$lib/device/time-zone';
  import { keepAwake } from '$lib/device/wake-lock';
  import { eventCode } from '$lib/event/events';
  import { venue } from '$lib/event/venue.svelte';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import { GAME_OVER_SOUND } from '$lib/thrifty/ui/play/sounds';
  import InstallSteps from '$lib/ui/InstallSteps.svelte';
  import { offlineText } from '$lib/ui/OfflineMark.svelte';
  import { awakeProblem } from './awake-check';
  import { clockProblem } from './clock-check';
  import { timeText, zoneName } from './zones';

  /** Kit names a build by the time at which it was made. */
  const BUILT_AT = Number(version);
  const AUDIO_START_MS = 300;

  let now = $state(Date.now());
  let isLockHeld = $state(false);
  let hasSound = $state<boolean | null>(null);
  let showsSteps = $state(false);
  const clock = $derived(clockProblem(now, BUILT_AT, venue.event));
  const sleep = $derived(awakeProblem(isLockHeld));
  const zone = deviceTimeZone();

  void persistence.request();
  offline.checkFiles();
  $effect(() => keepAwake((isHeld) => (isLockHeld = isHeld)));
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 5000);
    return () => clearInterval(timer);
  });

  function testSound(): void {
    preferences.update({ muted: false });
    setTimeout(() => (hasSound = playNotes(GAME_OVER_SOUND)), AUDIO_START_MS);
  }
</script>

{#snippet check(name: string, isDone: boolean, detail: string, action?: Snippet)}
  <li class="row">
    <span class={['mark', { isDone }]} role="img" aria-label={isDone ? 'Done' : 'To do'}></span>
    <p class="grow"><strong>{name}</strong> <small class="soft">{detail}</small></p>
    {@render action?.()}
  </li>
{/snippet}

{#snippet install()}
  {#if installer.canInstall}<button
      class="button"
      onclick={() => installer.prompt() || (showsSteps = true)}
    >
      Install
    </button>{/if}
{/snippet}
{#snippet sound()}
  <button class="button" onclick={testSound}>Test sound</button>
{/snippet}
{#snippet code()}
  {#if venue.event}<b class="code">{eventCode(venue.event)}</b>{/if}
{/snippet}
{#snippet update()}
  {#if offline.hasUpdate && !runSaver.atRisk}<button
      class="button"
      onclick={() => offline.applyUpdate()}
    >
      Update now
    </button>{/if}
{/snippet}

<section class="panel card">
  <h2>Checklist</h2>
  <ul class="list" aria-label="Checklist">
    {@render check(
      'Installed',
      installer.isInstalled,
      installer.isInstalled
        ? 'Running from the home screen.'
        : 'Install the app, and use it on the day. On an iPad, the app cannot see what you set up in the browser.',
      install
    )}
    {@render check(
      'Ready offline',
      offline.state === 'ready',
      offline.state === 'ready'
        ? 'Every file is stored on this device.'
        : offlineText(offline.state)
    )}
    {@render check(
      'Scores are protected',
      !!persistence.granted,
      persistence.granted
        ? 'The browser has promised to keep the scores.'
        : 'The browser has not promised to keep the scores. Installing usually helps. Back up often.'
    )}
    {@render check(
      'Screen stays awake',
      !sleep,
      [
        sleep ?? 'The app keeps it on.',
        'Use Guided Access (iPad) or screen pinning (Android) to keep visitors in the app.'
      ].join(' ')
    )}
    {@render check(
      'Sound',
      !!hasSound && !preferences.current.muted,
      hasSound === false
        ? 'The browser blocked the sound. Test again.'
        : 'If the test is silent, check the volume and the mute switch.',
      sound
    )}
    {@render check(
      'Date and time zone',
      !clock,
      [
        `This device says ${timeText(now, zone)} in ${zoneName(zone)}.`,
        clock ??
          (venue.event ? `The boards use the time in ${zoneName(venue.calendar.timeZone)}.` : '')
      ].join(' ')
    )}
    {@render check(
      'Event',
      !!venue.event,
      venue.event
        ? 'Every device should show this same code. If one differs, hand over with it.'
        : 'Create an event, or join one from another device.',
      code
    )}
    {@render check(
      'Version',
      !offline.hasUpdate,
      [
        `Built ${timeText(BUILT_AT, 'UTC')} UTC.`,
        offline.hasUpdate
          ? 'A newer version is waiting. Update all your devices together.'
          : 'Every device should show the same date and time here.'
      ].join(' '),
      update
    )}
  </ul>
</section>

{#if showsSteps}<InstallSteps onclose={() => (showsSteps = false)} />{/if}

<style>
  .mark {
    display: grid;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border: 2px solid var(--gold);
    border-radius: 50%;
  }
  .isDone {
    border-color: var(--good);
    background: var(--good);
  }
  .isDone::before {
    content: '';
    width: 0.45rem;
    height: 0.8rem;
    border: solid var(--ink);
    border-width: 0 3px 3px 0;
    transform: translateY(-1px) rotate(45deg);
  }
</style>
