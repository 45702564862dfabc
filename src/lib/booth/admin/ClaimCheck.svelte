<script lang="ts">
  import { claimText, CODE_LENGTH } from '$lib/booth/prizes/claims';
  import { bareCode } from '$lib/core/digits';
  import type { Run } from '$lib/thrifty/boards/run';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import Field from './Field.svelte';

  let { log, runs }: { log: StoredLog; runs: Run[] } = $props();

  let code = $state('');
  const answer = $derived(
    bareCode(code).length < CODE_LENGTH
      ? ''
      : claimText(code, log.facts, runs) ||
          'No run on this device has that code. Check it, or hand over first.'
  );
</script>

<section class="panel card">
  <Field
    label="Check a claim code"
    type="search"
    value={code}
    live
    onchange={(text) => (code = text)}
  />
  <p aria-live="polite"><strong>{answer}</strong></p>
</section>
