<script lang="ts">
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import Field from './Field.svelte';
  import { useAdmin } from './state.svelte';

  let { onset }: { onset?: () => unknown } = $props();

  const admin = useAdmin();
  let pin = $state('');
  let recoveryCode = $state('');

  // The code is shown only once, and the form is often at the bottom of the screen.
  const scrollIntoView = (element: Element): void => element.scrollIntoView({ block: 'center' });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void admin.attempt(() => {
      recoveryCode = lock.setPin(pin.trim());
      pin = '';
      return onset?.();
    });
  }
</script>

<form class="row" onsubmit={submit}>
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
  <p class="success" role="status" {@attach scrollIntoView}>
    <span>Recovery code: <b class="code">{recoveryCode}</b></span>
    <small>
      Take a photo of it now, because it is not shown again. It unlocks this device if you forget
      the PIN.
    </small>
  </p>
{/if}

<style>
  form.row {
    align-items: end;
  }
</style>
