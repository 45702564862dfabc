<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { thisDevice } from '$lib/booth/events/this-device';
  import { lock, PIN_PATTERN } from '$lib/booth/kiosk/lock.svelte';
  import { LIMITS } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';

  const admin = useAdmin();
  let pin = $state('');
  let recoveryCode = $state('');

  function setPin(event: SubmitEvent): void {
    event.preventDefault();
    void admin.attempt(() => {
      if (!PIN_PATTERN.test(pin.trim())) throw new Error('A PIN is 4 to 8 digits.');
      recoveryCode = lock.setPin(pin.trim());
      pin = '';
    });
  }

  function start(): Promise<void> {
    lock.startBoothMode();
    return goto(resolve('/'));
  }
</script>

<section class="panel card">
  <h2>Booth mode is {venue.isBoothModeOn ? 'on' : 'off'}</h2>
  <Field
    label="This device’s name"
    placeholder="Left tablet"
    maxlength={LIMITS.name}
    value={thisDevice.current.name}
    live
    onchange={(name) => thisDevice.update({ name })}
  />
  <form class="row" onsubmit={setPin}>
    <div class="grow">
      <Field
        label={lock.hasPin ? 'New PIN' : 'PIN'}
        type="tel"
        placeholder="4 to 8 digits"
        value={pin}
        live
        onchange={(typed) => (pin = typed)}
      />
    </div>
    <button class="button">Set PIN</button>
  </form>
  {#if recoveryCode}
    <p class="success" role="status">
      Recovery code: <b class="code">{recoveryCode}</b>
      <small>
        Take a photo of it now. It opens this device if the PIN is forgotten, and is not shown
        again.
      </small>
    </p>
  {/if}
  {#if venue.isBoothModeOn}
    <button class="button" onclick={() => lock.endBoothMode()}>End booth mode</button>
  {:else}
    <button class="button go" disabled={!lock.hasPin} onclick={start}>Start booth mode</button>
  {/if}
  <p class="soft">
    {#if !lock.hasPin}Set a PIN first.{/if}
    To come back here, hold the logo on the title for two seconds, or press Alt+Shift+O. Every turn starts
    from the game’s settings as they are when booth mode starts, sound included.
  </p>
</section>

<style>
  form.row {
    align-items: end;
  }
</style>
