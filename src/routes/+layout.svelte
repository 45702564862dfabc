<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { dev } from '$app/environment';
  import { resolve } from '$app/paths';
  import { showLanguage } from '$lib/device/catalogues.svelte';
  import { afterFirstScreen } from '$lib/device/first-screen';
  import { installer } from '$lib/device/install.svelte';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { chosenLanguage } from '$lib/event/chosen-language';
  import { venue } from '$lib/event/venue.svelte';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import { chosen } from '$lib/thrifty/subjects/chosen.svelte';
  import { applyLook } from '$lib/ui/apply-look';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import { ignoreStraySecondPresses } from '$lib/ui/second-press';
  import '$lib/ui/tokens.css';

  let { children }: { children: Snippet } = $props();

  async function usePads(): Promise<void> {
    (await import('$lib/ui/pad-keys')).pollPads();
  }

  /** Takes on the look that came with the link. */
  async function applyEventLook(): Promise<void> {
    if (/\b(event|hub)=/.test(location.search))
      (await import('$lib/event/visit')).applyLinkSettings(location.search);
  }

  onMount(async () => {
    delete document.documentElement.dataset.waiting;
    // Without it the game has its own look, which is no reason to stop.
    const lookApplied = applyEventLook().catch(console.warn);
    installer.watch();
    lastInput.watch();
    ignoreStraySecondPresses();
    await afterFirstScreen;
    import('$lib/device/pad-watch').then((it) => it.watchForPads(usePads), console.warn);
    void runSaver.recover();
    import('$lib/device/translation').then((it) => it.followTranslation(), console.warn);
    lookApplied.then(() => import('$lib/thrifty/runs/start.svelte')).catch(console.warn);
    if (dev) return;
    const loaded = await import('$lib/device/offline.svelte').catch(console.warn);
    loaded?.offline.start(new URL(`${resolve('/')}sw.js`, location.href).href);
  });

  $effect(() => void chosen.load());
  $effect(() => void showLanguage(chosenLanguage()).catch(console.warn));
  $effect(() => applyLook(venue.theme.colours));

  // Apart from the policy, so that another change to the event does not end fullscreen.
  const runsUnattended = $derived(venue.policy.runsUnattended);
  $effect(() => {
    if (!runsUnattended) return;
    const holding = import('$lib/booth/kiosk/hold-screen').then(({ holdScreen }) => holdScreen());
    return () => void holding.then((release) => release());
  });
</script>

{#if chosen.hasFailed}
  <ErrorScreen title="The game could not start">
    Part of it failed to load or has stopped. Your saved scores are safe.
  </ErrorScreen>
{:else}
  {@render children()}
{/if}
