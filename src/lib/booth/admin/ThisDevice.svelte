<script lang="ts">
  import { thisDevice } from '$lib/thrifty/runs/this-device';
  import { LIMITS } from '$lib/event/schema';
  import { introduce } from '$lib/thrifty/record/device-log';
  import Field from './Field.svelte';
  import PinForm from './PinForm.svelte';
  import { useAdmin } from './state.svelte';

  const admin = useAdmin();
</script>

<section class="panel card">
  <h2>This device</h2>
  <!-- The record gets the finished name, and not an entry for each letter. -->
  <div onchange={() => admin.change(introduce)}>
    <Field
      label="This device’s name"
      placeholder="Left tablet"
      maxlength={LIMITS.name}
      value={thisDevice.current.name}
      live
      onchange={(name) => thisDevice.update({ name })}
    />
  </div>
  <PinForm />
  <p class="soft">
    Once a PIN is set, these pages ask for it every time. Set one on every device that visitors can
    reach.
  </p>
</section>
