<script lang="ts">
  import { takeFocus } from '$lib/ui/attachments';
  import { lock } from './lock.svelte';

  let { onback }: { onback: () => void } = $props();

  let secret = $state('');
  let isRecovering = $state(false);
  let wasWrong = $state(false);
  let now = $state(Date.now());
  const wait = $derived(lock.secondsToWait(now));
  const what = $derived(isRecovering ? 'Recovery code' : 'PIN');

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
</script>

<form class="panel card" onsubmit={submit}>
  <h1>Staff only</h1>
  <label>
    {what}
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
    {#if wait > 0}Too many wrong tries. Wait {wait} s.{:else if wasWrong}That is not right. Try
      again.{/if}
  </p>
  <button class="button primary" disabled={wait > 0}>Unlock</button>
  <div class="row">
    <button type="button" class="button" onclick={() => (isRecovering = !isRecovering)}>
      {isRecovering ? 'Use the PIN' : 'Forgot the PIN'}
    </button>
    <button type="button" class="button" onclick={onback}>Go back</button>
  </div>
</form>

<style>
  input {
    margin-top: 0.5rem;
  }
  form {
    width: min(24rem, 100%);
    margin: 8vh auto;
  }
</style>
