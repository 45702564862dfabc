<script lang="ts">
  import type { Status } from '$lib/thrifty/stage/status';
  import type { Show } from '$lib/thrifty/ui/play/show.svelte';
  import Ability from './Ability.svelte';
  import AgentPicker from './AgentPicker.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    show: Show;
    status: Status;
    /** A person is playing, and the game is not paused. */
    isSteered: boolean;
  }

  let { show, status, isSteered }: Props = $props();
  const mode = $derived(show.cast?.setup.options.mode);
</script>

{#if mode === 'coop' && show.cast?.by === 'person'}
  <Verdict {show} {status} {isSteered} />
{:else if mode === 'arcade' && status.phase === 'pick'}
  {#if isSteered}<AgentPicker {show} {status} />{/if}
{:else if mode === 'arcade'}
  <Ability {show} {status} {isSteered} />
{/if}
