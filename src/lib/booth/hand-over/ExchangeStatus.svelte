<script lang="ts">
  import { untrack } from 'svelte';
  import { shownDevice } from '$lib/booth/device-name';
  import { clockText } from '$lib/booth/prizes/warning-text';
  import { explain } from '$lib/core/errors/explain';
  import { plural } from '$lib/core/format';
  import { playNotes, tune } from '$lib/device/sound';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import type { CodeExchange } from './code-exchange.svelte';

  interface Props {
    exchange: CodeExchange;
    /** What to do until the other device is heard. */
    firstStep: string;
  }

  let { exchange, firstStep }: Props = $props();

  const CHIME = tune([784, 1047], 0.14, 'triangle');
  const { heard, left, isDone, joined, problem } = $derived(exchange);

  const received = $derived(
    plural(heard?.runs ?? 0, ['Received: # new run.', 'Received: # new runs.'])
  );

  // Nobody can read two screens that face each other.
  $effect(() => {
    if (isDone) untrack(() => playNotes(CHIME));
  });
</script>

<p class={{ done: isDone }} role="status">
  {#if joined}This device has joined <bdi>{joined}</bdi>.{/if}
  {#if !heard || !left}
    {firstStep}
  {:else if isDone}
    <strong>Done.</strong> This device and <bdi>{shownDevice(heard.name)}</bdi> hold the same runs,
    settings and results. {received}
  {:else if left.toReceive === 0}
    Everything from <bdi>{shownDevice(heard.name)}</bdi> is here. {received}
    Keep holding, so that it gets this device’s news too.
  {:else}
    Keep holding: more is coming from <bdi>{shownDevice(heard.name)}</bdi>.
  {/if}
</p>
{#if problem}<p class="problem" role="alert">{explain(problem)}</p>{/if}
{#if runSaver.fault}
  <p class="problem" role="alert">
    Some runs are waiting for this device’s storage, and are not in the codes. Export a backup,
    which has them.
  </p>
{/if}
{#each exchange.forks as name, at (at)}
  <p class="problem" role="alert">
    What <bdi>{shownDevice(name)}</bdi> has recorded was left out, because its storage was put back to
    an earlier state. Hand over with that device to put this right.
  </p>
{/each}
{#if heard?.refused}
  <p class="problem" role="alert">
    {plural(heard.refused, [
      'Refused by this device’s checks: # item. “During the day” lists the causes.',
      'Refused by this device’s checks: # items. “During the day” lists the causes.'
    ])}
  </p>
{/if}
{#each exchange.wrongClocks as { id, name, aheadMs } (id)}
  <p class="problem" role="alert">
    Check the date and time on <bdi>{shownDevice(name)}</bdi>. {clockText(aheadMs)}
  </p>
{/each}

<style>
  .done {
    padding: 0.6em 0.8em;
    border-left: 0.3rem solid var(--good);
    border-radius: 0.3rem;
    background: #4be37f1f;
  }
</style>
