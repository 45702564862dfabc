<script lang="ts">
  import { plural } from '$lib/core/format';
  import type { Mood } from '$lib/thrifty/art/junie';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { mascotName } from '$lib/thrifty/ui/naming';

  interface Props {
    text: string;
    mood: Mood;
    /** How many achievements are waiting with the coach. */
    earned?: number;
    oncoach?: () => void;
  }

  let { text, mood, earned = 0, oncoach }: Props = $props();
  const id = $props.id();
</script>

<section class="panel" aria-label="{mascotName()}’s tip">
  <div><Junie {mood} /></div>
  <p>{text}</p>
  {#if oncoach}
    <button class="button" aria-label="Coach" aria-describedby={id} onclick={oncoach}>
      <span>Coach</span>
      <span {id} class="unseen">
        {earned > 0 ? plural(earned, ['# new achievement', '# new achievements']) : ''}
      </span>
      {#if earned > 0}<small>{earned}</small>{/if}
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
    font-size: max(12px, var(--tip-size));
    line-height: 1.25;
    text-align: left;
  }
  div {
    flex: 0 0 min(3.6em, 16vw);
  }
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  button {
    position: relative;
    flex: none;
    padding: 0 0.6em;
    border-color: var(--gold);
    color: var(--gold);
  }
  small {
    position: absolute;
    inset: -0.6em -0.3em auto auto;
    padding: 0.2em 0.45em 0.1em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    section {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    p {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
