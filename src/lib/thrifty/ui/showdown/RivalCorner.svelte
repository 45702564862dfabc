<script lang="ts">
  import type { Character } from '$lib/thrifty/rules/constants';
  import type { Status } from '$lib/thrifty/stage/status';
  import { remarkOf } from './rival-lines';
  import RivalFace from './RivalFace.svelte';

  let { character, status }: { character: Character | null; status: Status } = $props();

  const remark = $derived(character && remarkOf(character, status));
  const text = $derived(remark?.text);
</script>

<div>
  <RivalFace {character} mood={remark?.mood} />
  {#key text}
    {#if text}<p class="display">{text}</p>{/if}
  {/key}
</div>

<style>
  div {
    position: relative;
    grid-area: junie;
    align-self: end;
    z-index: 4;
  }
  p {
    position: absolute;
    right: 0.3rem;
    bottom: calc(100% + 0.3rem);
    width: max-content;
    max-width: 17rem;
    padding: 0.4em 0.65em 0.3em;
    border-radius: 0.7em 0.7em 0.1em;
    background: #fff;
    color: #081226;
    font-size: 0.95rem;
    transform-origin: 100% 120%;
    animation: pop-in 0.2s var(--spring);
  }
  @media (min-aspect-ratio: 6/5) {
    div {
      width: min(8.5rem, 21 * var(--vh));
      margin-left: 0.8rem;
    }
    p {
      inset: auto auto 45% 100%;
      max-width: 6.6rem;
      border-radius: 0.7em 0.7em 0.7em 0.1em;
      transform-origin: 0 100%;
    }
  }
</style>
