<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/later-icons';
  import type { Goal } from './goal';

  /** Null while the board is being read. The card keeps its place meanwhile. */
  let { goal }: { goal: Goal | null } = $props();
</script>

<section aria-label="Next goal" aria-busy={!goal}>
  {#if goal}
    <div>
      <p class="display">{goal.text}</p>
      {#if goal.share !== undefined}<i style:--share={goal.share}></i>{/if}
    </div>
    <b aria-hidden="true">
      {#if goal.mark}{goal.mark}{:else}<Icon d={TROPHY} />{/if}
    </b>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    min-height: 2.6em;
    color: var(--gold);
    font-size: var(--goal-size, 1.1rem);
  }
  div {
    display: grid;
    gap: 0.35em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  div:has(i) {
    flex: 1;
    text-align: left;
  }
  i {
    height: 0.5em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--glow), var(--gold)) 0 / calc(var(--share) * 100%)
      no-repeat #ffffff26;
    animation: fill 0.9s ease-out backwards;
  }
  b {
    flex: none;
    display: grid;
    place-items: center;
    min-width: 2em;
    height: 2em;
    padding: 0.1em 0.3em 0;
    border: 0.12em solid;
    border-radius: 1em;
    background: var(--panel);
    box-shadow: 0 0 0.8em #ffc93359;
    font-size: 1.2em;
    animation: pop-in 0.5s 0.5s var(--spring) backwards;
  }
  @keyframes fill {
    from {
      background-size: 0;
    }
  }
</style>
