<script lang="ts">
  import { COMBOS } from '$lib/thrifty/rules/constants';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import type { Status } from '$lib/thrifty/stage/status';
  import { comboText } from '$lib/thrifty/text';

  let { status, rules }: { status: Status; rules: ModeRules } = $props();
</script>

<ul aria-label="Combos in reach">
  {#each status.isCost ? [] : COMBOS as combo (combo)}
    {const lit = $derived(status.combos.includes(combo))}
    {const { short, help, factor } = $derived(comboText(rules, combo))}
    <li class={{ lit }} aria-hidden={!lit}>
      <b>{short}</b>
      <span>{help}</span>
      <b class="factor">{factor}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    grid-area: combos;
    display: flex;
    gap: 0.2rem;
  }
  li {
    flex: auto;
    padding: 0.2rem 0 0.1rem;
    border-radius: 0.3rem;
    background: #0005;
    color: #8d9bb5;
    font-size: max(12px, 0.72rem);
    line-height: 1;
    text-align: center;
    text-decoration: line-through;
    overflow-wrap: anywhere;
  }
  .lit {
    background: #ffd23c26;
    box-shadow: inset 0 0 0 1px #ffd23c80;
    color: var(--gold);
    text-decoration: none;
  }
  li span,
  .factor {
    display: none;
  }
  @media (min-aspect-ratio: 6/5) {
    ul {
      display: grid;
      gap: 0.25rem;
    }
    li {
      display: flex;
      align-items: baseline;
      gap: 0.4rem;
      padding: min(0.45rem, 0.8 * var(--vh)) 0.5rem;
      font-size: max(12px, 0.85rem);
      white-space: nowrap;
    }
    li span {
      display: block;
      flex: 1;
      width: 0;
      overflow: hidden;
      font-size: max(12px, 0.66rem);
      line-height: 1.2;
      text-align: left;
      white-space: normal;
    }
    .lit span {
      color: var(--soft);
    }
    .factor {
      display: block;
    }
  }
  /* A small phone on its side has no room for the details. */
  @media (min-aspect-ratio: 6/5) and (max-width: 800px) {
    ul {
      display: flex;
      flex-wrap: wrap;
    }
    li {
      display: block;
      font-size: max(12px, 0.72rem);
    }
    li span,
    .factor {
      display: none;
    }
  }
</style>
