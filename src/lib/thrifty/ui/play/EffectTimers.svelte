<script lang="ts">
  import { POWER_UP_COLOURS, POWER_UP_ICONS, powerUpInk } from '$lib/thrifty/art/power-ups';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import type { Status } from '$lib/thrifty/stage/status';
  import { powerUpText } from '$lib/thrifty/power-up-text';

  let { effects, rules }: { effects: Status['effects']; rules: ModeRules } = $props();
  const text = $derived(powerUpText(rules));
</script>

<ul aria-label="Power-ups running">
  {#each effects as { kind, seconds } (kind)}
    <li class="display" style:background={POWER_UP_COLOURS[kind]} style:color={powerUpInk(kind)}>
      <svg viewBox="-14 -14 28 28" role="img" aria-label={text[kind].name}>
        <path d={POWER_UP_ICONS[kind]} fill="currentColor" fill-rule="evenodd" />
      </svg>
      {text[kind].short}
      {seconds ? `${seconds}s` : /* @wc-include */ 'next'}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0.25rem 0.25rem auto;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.15em 0.55em 0.15em 0.35em;
    border: 1px solid #fff;
    border-radius: 1em;
    font-size: max(12px, 0.85rem);
    animation: pop-in 0.25s var(--spring);
  }
  svg {
    width: 1.15em;
  }
</style>
