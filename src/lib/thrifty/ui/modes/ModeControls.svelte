<script lang="ts">
  import type { Status } from '$lib/thrifty/stage/status';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import Ability from './Ability.svelte';
  import AgentPicker from './AgentPicker.svelte';
  import CoopControls from './CoopControls.svelte';

  interface Props {
    stage: StageClient;
    status: Status;
    /** A person is playing, and the game is not paused. */
    isSteered: boolean;
  }

  let { stage, status, isSteered }: Props = $props();
  const { hold, arcade } = $derived(stage.rules);
</script>

{#if hold && stage.source?.by === 'person'}
  <CoopControls {stage} {status} {isSteered} />
{:else if arcade && status.phase === 'pick'}
  {#if isSteered}<AgentPicker {stage} {status} />{/if}
{:else if arcade}
  <Ability {stage} {status} {isSteered} />
{/if}
