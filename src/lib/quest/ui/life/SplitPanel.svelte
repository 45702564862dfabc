<script lang="ts">
  import { wholeMoney } from '$lib/core/money';
  import { PARTS, POTS } from '$lib/quest/rules/life/assumptions';
  import { ageOf, sumOf } from '$lib/quest/rules/life/life';
  import { budgetOf, joyOfYear } from '$lib/quest/rules/life/year';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import type { LifePlay } from './life-play.svelte';
  import { potText } from './life-text';

  let { play }: { play: LifePlay } = $props();

  const COLOURS = { fund: '#dccbff', sparplan: '#ffd9a8', etf: '#b5e2ff', bausparer: '#c4efb8' };
  const quest = useQuest();
  const { life, split } = $derived(play);
  const { spare, repaid } = $derived(budgetOf(life));
  const living = $derived(PARTS - sumOf(split));
  const joy = $derived(joyOfYear(life, { split, pocket: quest.ledger.accounts.current }));
  const monthly = (parts: number): string => wholeMoney((spare * parts) / PARTS);
</script>

<section class="card" aria-label="This year">
  <h2 tabindex="-1" {@attach takeFocus}>
    <span>Split {wholeMoney(spare)} a month</span>
    {#if repaid > 0}<small>after {wholeMoney(repaid)} for debt</small>{/if}
  </h2>
  <ul>
    <li style:--colour="#ffc9da" style:--share={living / PARTS}>
      <QuestIcon icon="heart" size="1.6rem" />
      <p><b>Living</b> <small>+{joy} joy this year</small></p>
      <output class="display living" aria-label="Living">{monthly(living)}</output>
    </li>
    {#each POTS as pot (pot)}
      {const { name, trait, icon } = $derived(potText()[pot])}
      <li style:--colour={COLOURS[pot]} style:--share={split[pot] / PARTS}>
        <QuestIcon {icon} size="1.6rem" />
        <p>
          <b>{name}</b>
          {#if life.pots[pot] > 0}<span>{wholeMoney(life.pots[pot])}</span>{/if}
          <small>{trait}</small>
        </p>
        <div>
          <button
            class="button icon"
            aria-label="{name}: less"
            aria-disabled={split[pot] === 0}
            onclick={() => play.shift(pot, -1)}
          >
            −
          </button>
          <output class="display" aria-label={name}>{monthly(split[pot])}</output>
          <button
            class="button icon"
            aria-label="{name}: more"
            aria-disabled={living === 0}
            onclick={() => play.shift(pot, 1)}
          >
            +
          </button>
        </div>
      </li>
    {/each}
  </ul>
  <button class="button go" onclick={() => play.liveYear()}>Live a year at {ageOf(life)}</button>
</section>

<style>
  section.card {
    gap: 0.25rem;
    padding: 0.4rem 0.3rem 0.3rem;
  }
  section.card h2 {
    font-size: 1rem;
    text-align: center;
  }
  h2 small {
    font-family: system-ui, sans-serif;
    font-weight: 600;
  }
  li,
  div {
    display: flex;
    align-items: center;
  }
  li {
    gap: 0.25rem;
    min-height: 2.1rem;
    margin-top: 1px;
    padding-left: 0.2rem;
    border-radius: var(--radius);
    background: linear-gradient(var(--colour) 0 0) 0 / calc(100% * var(--share)) no-repeat
      var(--wash);
    transition: background-size 0.2s;
  }
  p {
    flex: 1;
    font-size: max(12px, 0.8rem);
    line-height: 1.1;
  }
  p small {
    display: block;
    font-size: max(12px, 0.75rem);
  }
  output {
    min-width: 2.4rem;
    font-size: 0.9rem;
    text-align: center;
  }
  .living {
    margin-right: var(--target);
  }
  .icon {
    border: 3px solid #0000;
    background: padding-box #fff;
    box-shadow: inset 0 0 0 2px #2b2140;
    font-size: 1.4rem;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .go {
    font-size: 1.1rem;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    li {
      flex-wrap: wrap;
    }
    div {
      flex: 100%;
      justify-content: space-between;
    }
    .living {
      margin-right: 0.2rem;
    }
  }
</style>
