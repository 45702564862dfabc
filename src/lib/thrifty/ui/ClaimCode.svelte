<script lang="ts" module>
  import { prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';

  /** The organiser can count a run that was played on their device while booth mode was off. */
  export const mayBeCounted = (): boolean =>
    venue.stored.current.isManaged && prizesIn(venue.event?.settings).length > 0;
</script>

<script lang="ts">
  import { claimCode } from '$lib/thrifty/boards/prize';

  let { id }: { id: string } = $props();
</script>

<p>
  <span class="label">Your claim code</span> <b>{claimCode({ id })}</b>
  <small class="soft">Take a photo, and keep it to yourself.</small>
</p>

<style>
  p {
    margin-top: 0.3rem;
    padding: 0.2rem 0.5rem 0.1rem;
    border: 1px dashed var(--gold);
    border-radius: var(--radius);
    line-height: 1.15;
    text-align: center;
  }
  b {
    color: var(--gold);
    font-size: 1.35rem;
    letter-spacing: 0.06em;
  }
  small {
    display: block;
  }
</style>
