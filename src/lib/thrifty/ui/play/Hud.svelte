<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatDecimal, formatNumber } from '$lib/core/format';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import type { Status } from '$lib/thrifty/stage/status';
  import Later from '$lib/thrifty/ui/Later.svelte';
  import BudgetBar from './BudgetBar.svelte';

  let { status, rules, buttons }: { status: Status; rules: ModeRules; buttons: Snippet } = $props();

  const slotsLeft = $derived(status.slots.filter((slot) => !slot).length);
  const isFrozen = $derived(status.effects.some(({ kind }) => kind === 'timeFreeze'));
</script>

<!-- It changes too often for a translator to keep up. -->
<header translate="no">
  <p class="round">
    <span class="label">
      {status.isCost
        ? 'Cost so far'
        : `Round ${[status.round, status.rounds].filter(Boolean).join('/')}`}
    </span>
    <b>
      {formatNumber(status.score)}<small>
        {#if !status.isCost}pts{/if}
      </small>
    </b>
  </p>
  <p class="slots"><span class="label">Slots left</span> <b>{slotsLeft}</b></p>
  <p
    class={['clock', { low: status.lowTime, frozen: isFrozen }]}
    role="timer"
    aria-label="Seconds left"
  >
    <span class="label" aria-hidden="true">Time</span>
    <b>{status.lowTime ? formatDecimal(status.clock, 1) : status.clock}</b>
  </p>
  <div class="buttons">{@render buttons()}</div>
  <BudgetBar remaining={status.remaining} budget={status.budget} />
  <Later part="ComboLights" {status} {rules} />
</header>

<style>
  header {
    grid-area: hud;
    display: grid;
    grid-template:
      'round slots clock buttons' auto
      'budget budget budget budget' auto
      'combos combos combos combos' minmax(1.02rem, auto) / 1fr auto 1fr auto;
    align-content: space-evenly;
    align-items: center;
    gap: 0.1rem 0.4rem;
    padding: 0.15rem 0.5rem 0.25rem;
  }
  p {
    display: grid;
    white-space: nowrap;
  }
  .slots .label {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  p b {
    font-size: 1.45rem;
  }
  .round {
    grid-area: round;
  }
  small {
    margin-left: 0.15em;
    color: var(--soft);
    font-size: max(12px, 0.5em);
  }
  .slots,
  .clock {
    text-align: center;
  }
  .clock {
    grid-area: clock;
  }
  .low b {
    color: var(--bad);
    animation: beat 0.5s infinite alternate;
  }
  .frozen b {
    color: #a8e6ff;
    animation: none;
  }
  @keyframes beat {
    to {
      transform: scale(1.35);
    }
  }
  .buttons {
    grid-area: buttons;
    display: flex;
    gap: 0.3rem;
  }

  @media (min-aspect-ratio: 6/5) {
    header {
      grid-template:
        'round round' auto
        'clock slots' auto
        'budget budget' auto
        'combos combos' auto / 1fr 1fr;
      align-content: start;
      gap: min(1rem, 1.7 * var(--vh)) 0.5rem;
      padding: 0.9rem 0.9rem 0;
    }
    .round {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
    }
    .round .label {
      font-size: 1.05rem;
    }
    .slots,
    .clock {
      padding: 0.4rem 0 0;
      border-radius: var(--radius);
      background: var(--wash);
    }
    :is(.slots, .clock) b {
      font-size: min(3.2rem, 8.5 * var(--vh));
    }
    .buttons {
      position: absolute;
      top: 0.7rem;
      right: 0.9rem;
    }
  }
  @media (min-aspect-ratio: 6/5) and (max-width: 800px) {
    header {
      padding: 0.5rem 0.5rem 0;
    }
    .round .label {
      font-size: max(12px, 0.7rem);
    }
    .round b {
      font-size: 1.1rem;
    }
  }
</style>
