<script lang="ts">
  import { hub } from '$lib/net/hub.svelte';
  import { writerOf } from '$lib/thrifty/record/device-log';
  import { hasSeveralDevices } from '$lib/thrifty/record/facts';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { sync } from '$lib/thrifty/runs/sync.svelte';
  import { tickingNow } from './minute-clock.svelte';
  import { freshnessText, type Sources } from './wording';

  let { isHubConnected }: { isHubConnected: boolean } = $props();

  const sources: Sources = $derived.by(() => {
    const log = record.state;
    const others = Object.entries(log?.heardAt ?? {}).filter(([id]) => log && id !== writerOf(log));
    const link = isHubConnected && sync.standing ? 'connected' : 'away';
    return {
      hub: hub.credentials ? link : 'none',
      hasOtherDevices: !!log && hasSeveralDevices(log.facts),
      heardAt: others.length > 0 ? Math.max(...others.map(([, time]) => time)) : undefined
    };
  });
  const isLive = $derived(
    sources.hub === 'connected' || (sources.hub === 'none' && !sources.hasOtherDevices)
  );
</script>

<p class={['soft', { isLive }]}>
  {hub.isRevoked
    ? 'The hub no longer accepts this screen, so its scores may be old.'
    : freshnessText(sources, tickingNow())}
</p>

<style>
  p {
    font-size: max(12px, min(0.8rem, 2.8vw));
  }
  p::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.5em;
    border-radius: 50%;
    background: var(--gold);
  }
  .isLive::before {
    background: var(--good);
  }
</style>
