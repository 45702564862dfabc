<script lang="ts">
  import { thisDevice } from '$lib/booth/events/this-device';
  import { LIMITS } from '$lib/event/schema';
  import Field from './Field.svelte';
  import PinForm from './PinForm.svelte';
</script>

<section class="panel card">
  <h2>This device</h2>
  <Field
    label="This device’s name"
    placeholder="Left tablet"
    maxlength={LIMITS.name}
    value={thisDevice.current.name}
    live
    onchange={(name) => thisDevice.update({ name })}
  />
  <PinForm />
  <p class="soft">
    Once a PIN is set, these pages ask for it every time. Set one on every device that visitors can
    reach.
  </p>
</section>
