<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import { linkFragment } from '$lib/thrifty/rules/replay/link';
  import Choice from '$lib/ui/Choice.svelte';
  import CyclingCode from '$lib/ui/codes/CyclingCode.svelte';
  import { EASY_CODES, toFrames } from '$lib/ui/codes/frames';
  import CopyText from '$lib/ui/CopyText.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { homeAddress } from './links';

  interface Props {
    replay: string;
    name: string;
    canHandIn: boolean;
    onclose: () => void;
  }

  let { replay, name, canHandIn, onclose }: Props = $props();

  /** A phone's own camera still reads one code of this length from another screen. */
  const LONGEST_LINK_CODE = 1000;

  let typed = $state(untrack(() => name));
  let purpose = $state<'booth' | 'friend'>(untrack(() => (canHandIn ? 'booth' : 'friend')));
  const problem = $derived(nameProblem(tidyName(typed)));
  const fragment = $derived(linkFragment(replay, problem ? '' : tidyName(typed)));
  const frames = $derived(toFrames(fragment, EASY_CODES.bytes));
  const link = $derived(`${homeAddress()}watch/#${fragment}`);
</script>

<Dialog title="Share this run" {onclose}>
  {#if canHandIn}
    <Choice
      legend="With"
      hideLegend
      options={{ booth: 'Hand in at a booth', friend: 'Challenge' }}
      value={purpose}
      onchange={(chosen) => (purpose = chosen)}
    />
  {/if}
  <div>
    <input
      class="field"
      aria-label="Name on it"
      aria-invalid={problem !== null}
      placeholder="Name on it"
      autocomplete="off"
      dir="auto"
      value={typed}
      oninput={(event) => (typed = event.currentTarget.value)}
    />
    <small class="problem" aria-live="polite">{problem && explain(problem)}</small>
  </div>
  <div class="code">
    {#if purpose === 'friend' && link.length <= LONGEST_LINK_CODE}
      <div><QrCode text={link} label="Challenge QR code" correction="low" /></div>
    {:else}
      <CyclingCode {frames} />
    {/if}
  </div>
  {#if purpose === 'booth'}
    <p class="soft">
      At the booth, choose “Hand in a run” and show this to its camera. It goes on the Practice
      board.
    </p>
    <CopyText label="Hand-in code" text={frames.join(' ')} action="Copy code" />
  {:else}
    <p class="soft">
      The link holds the whole run, to watch and to race.
      {#if link.length > LONGEST_LINK_CODE}This run is long, so its codes must be scanned from
        inside Thrifty.{/if}
    </p>
    <CopyText label="Challenge link" text={link} action="Share link" shares />
  {/if}
</Dialog>

<style>
  input::placeholder {
    color: #9aabc9;
  }
  .code {
    --code-size: max(9rem, 44 * var(--vh));
  }
  .code div {
    width: min(100%, var(--code-size));
    margin: auto;
  }
</style>
