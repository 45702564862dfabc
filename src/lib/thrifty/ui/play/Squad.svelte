<script lang="ts">
  import { untrack } from 'svelte';
  import { heldArt } from '$lib/thrifty/art/gear';
  import { PADLOCK } from '$lib/thrifty/art/padlock';
  import { memberArt, silhouetteArt } from '$lib/thrifty/art/squad';
  import { FIELD } from '$lib/thrifty/rules/constants';
  import type { Status } from '$lib/thrifty/stage/status';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { say, subjectWords } from '$lib/thrifty/subjects/words';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { itemName } from '$lib/thrifty/ui/naming';
  import Art from '$lib/ui/Art.svelte';
  import type { StageClient } from './stage-client.svelte';

  interface Props {
    status: Status;
    stage: StageClient;
    field: () => HTMLElement;
  }

  let { status, stage, field }: Props = $props();

  const FLIGHT = { duration: 380, easing: 'cubic-bezier(0.4, 0, 0.6, 1)' };

  function flyFromCatcher(gear: Element): void {
    untrack(() => {
      if (look.current.reducedMotion) return;
      const from = field().getBoundingClientRect();
      const to = gear.getBoundingClientRect();
      const x =
        from.x +
        from.width / 2 +
        (stage.lastCatchAt - 0.5) * ((from.height * FIELD.width) / FIELD.height) -
        to.x -
        to.width / 2;
      const y = from.y + (from.height * FIELD.catchY) / FIELD.height - to.bottom;
      const arc = [
        `translate(${x}px, ${y}px) scale(1.7)`,
        `translate(${x * 0.6}px, ${Math.min(y, 0) - to.height * 1.5}px) scale(2.1) rotate(-14deg)`,
        'none'
      ];
      gear.animate({ transform: arc }, FLIGHT);
    });
  }
</script>

<ol aria-label={say('slots')}>
  {#each status.slots as gear, slot (slot)}
    {const category = $derived(gear?.category)}
    {const label = $derived(subjectWords().slots[slot])}
    {const isLocked = $derived(slot === status.lockedSlot)}
    <li
      class={{ next: slot === status.openSlot, geared: category }}
      style:--gear={category && look.current.gear[category]}
    >
      <div class="figure">
        <svg viewBox="0 0 64 66" aria-hidden="true">
          <Art layers={silhouetteArt(slot)} />
          {#if isLocked}
            <Art layers={[{ d: PADLOCK, fill: '#ff6678', at: [32, 34, 1.4] }]} />
          {/if}
        </svg>
        {#if category}
          {const colour = $derived(look.current.gear[category])}
          <svg class="member" viewBox="0 0 64 66" aria-hidden="true">
            <Art layers={memberArt(slot, look.current.primary, colour)} />
          </svg>
          <span class={['held', { inside: look.current.subject }]} {@attach flyFromCatcher}>
            <svg viewBox="-18 -18 36 36" role="img" aria-label={itemName(category)}>
              <Art layers={heldArt(category, colour, category in look.pictures)} />
              <image href={look.pictures[category]} x="-10" y="-10" width="20" height="20" />
            </svg>
          </span>
        {/if}
      </div>
      <b>
        {#if gear}<span class="unseen">{label}</span> {formatMoney(gear.price)}{:else}{label}{/if}
        {#if isLocked}<span class="unseen">locked</span>{/if}
      </b>
    </li>
  {/each}
</ol>

<style>
  ol {
    grid-area: squad;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    align-self: center;
    gap: 0.25rem;
    padding: 0 0.4rem 0 0.2rem;
  }
  li {
    position: relative;
    color: #5f7499;
    text-align: center;
  }
  .next {
    color: var(--glow);
  }
  .figure {
    position: relative;
    max-width: var(--figure);
    margin: auto;
  }
  svg {
    display: block;
    width: 100%;
  }
  .member,
  .geared::before {
    position: absolute;
    inset: 0;
    animation: pop-in 0.3s 0.34s var(--spring) backwards;
  }
  .geared::before {
    content: '';
    inset: -15% -25% 0;
    background: radial-gradient(closest-side, var(--gear), #0000);
    opacity: 0.75;
  }
  .held {
    position: absolute;
    right: -14%;
    bottom: -6%;
    width: 58%;
    z-index: 2;
  }
  /* In a subject's slot the thing is the picture, and not a badge on it. */
  .inside {
    right: 8%;
    bottom: -6%;
    width: 84%;
  }
  b {
    position: relative;
    display: block;
    padding-top: 0.15rem;
    border-radius: 0.25rem;
    background: var(--panel);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--soft);
    font-size: max(12px, 0.85rem);
  }
  .next b {
    box-shadow: inset 0 0 0 1px var(--glow);
    color: var(--text);
  }
  .geared b {
    background: var(--gear);
    color: var(--ink);
  }
  @media (min-aspect-ratio: 6/5) {
    ol {
      --figure: min(4.6rem, 14 * var(--vh));
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.5rem 0.45rem;
      max-width: 17rem;
      margin: auto;
      padding: 0 0.6rem;
    }
    li {
      width: 30%;
    }
    b {
      font-size: 1.05rem;
    }
  }
</style>
