<script lang="ts">
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { plural } from '$lib/core/format';
  import { takeFocus } from '$lib/ui/attachments';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import RescueExport from './RescueExport.svelte';

  let { onback }: { onback: () => void } = $props();

  let secret = $state('');
  let isRecovering = $state(false);
  let wasWrong = $state(false);
  let now = $state(Date.now());
  const wait = $derived(lock.secondsToWait(now));
  const minutesToRescue = $derived(lock.minutesToRescue(now));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(timer);
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    now = Date.now();
    wasWrong = !lock.open(secret, now);
    secret = '';
  }

  function switchSecret(): void {
    isRecovering = !isRecovering;
    wasWrong = false;
    // Half a PIN must not appear as plain text.
    secret = '';
  }

  function askForRescue(): void {
    now = Date.now();
    lock.askForRescue(now);
  }
</script>

<div class="stack gate">
  <div class="row"><LanguageSwitch /></div>
  <form class="panel card" onsubmit={submit}>
    <h1>Staff only</h1>
    <label>
      {isRecovering ? 'Recovery code' : 'PIN'}
      <input
        class="field"
        type={isRecovering ? 'text' : 'password'}
        inputmode={isRecovering ? 'text' : 'numeric'}
        autocomplete="off"
        required
        value={secret}
        oninput={(event) => (secret = event.currentTarget.value)}
        {@attach takeFocus}
      />
    </label>
    <p class="problem" role="alert">
      {#if wait > 0}
        {plural(wait, [
          'Too many wrong tries. Wait # second.',
          'Too many wrong tries. Wait # seconds.'
        ])}
      {:else if wasWrong}
        That is not right. Try again.
      {/if}
    </p>
    <button class="button primary" disabled={wait > 0}>Unlock</button>
    <div class="row">
      <button type="button" class="button" onclick={switchSecret}>
        {isRecovering ? 'Use the PIN' : 'Forgot the PIN'}
      </button>
      <button type="button" class="button" onclick={onback}>Go back</button>
    </div>
  </form>

  {#if isRecovering || minutesToRescue !== null}
    <section class="panel card">
      <h2>Lost the recovery code too?</h2>
      {#if minutesToRescue === null}
        <p>After a wait of one hour, you can export the scores. Any contacts stay encrypted.</p>
        <button class="button" onclick={askForRescue}>Start the wait</button>
      {:else if minutesToRescue > 0}
        <p role="status">
          {plural(minutesToRescue, [
            'Come back in # minute to export the scores. Entering the PIN cancels this.',
            'Come back in # minutes to export the scores. Entering the PIN cancels this.'
          ])}
        </p>
      {:else}
        <RescueExport />
      {/if}
    </section>
  {/if}
</div>

<style>
  input {
    margin-top: 0.5rem;
  }
  .gate > .row {
    justify-content: end;
  }
  .gate {
    width: min(24rem, 100%);
    margin: 2vh auto;
  }
</style>
