<script lang="ts">
  import { formatNumber, plural } from '$lib/core/format';
  import { wholeMoney } from '$lib/core/money';
  import { FIRST_AGE, LAST_AGE, LATE_AGE, YEARS } from '$lib/quest/rules/life/assumptions';
  import { scoreOf, worthOf, type Life } from '$lib/quest/rules/life/life';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import { eventText } from './event-text';

  let { life, late }: { life: Life; late: Life } = $props();

  const top = $derived(Math.max(1_000_00, ...life.worths, ...late.worths));
  const bottom = $derived(Math.min(0, ...life.worths, ...late.worths));
  const x = (years: number): number => (100 * years) / YEARS;
  const y = (cents: number): number => (100 * (top - cents)) / (top - bottom);
  const line = ({ worths }: Life): string =>
    `M${[0, ...worths].map((cents, years) => `${x(years)} ${y(cents)}`).join(' ')}`;
</script>

{#snippet result(one: Life)}
  {wholeMoney(worthOf(one))}, <span class="part">{formatNumber(one.joy)} joy</span>,
  <b class="part">{plural(scoreOf(one), ['# point', '# points'])}</b>
{/snippet}

<figure>
  <figcaption>
    <p><i></i>This life: {@render result(life)}</p>
    <p><i class="late"></i>Had you started at {LATE_AGE}: {@render result(late)}</p>
  </figcaption>
  <div class="plot">
    <svg
      class="lines"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="Savings less debt, from {FIRST_AGE} to {LAST_AGE}"
    >
      <path d="{line(life)}V{y(0)}z" fill="var(--interest)" />
      <path d={line(late)} fill="none" stroke-dasharray="5 4" />
    </svg>
    {#each life.outcomes as { event }, at (event)}
      <span
        style:left="{x(at + 1)}%"
        style:top="{y(life.worths[at])}%"
        title={eventText()[event].title}
      >
        <QuestIcon icon={eventText()[event].icon} size="1.15rem" />
      </span>
    {/each}
  </div>
  <div class="ends"><small>Age {FIRST_AGE}</small><small>{LAST_AGE}</small></div>
</figure>

<style>
  figcaption {
    font-size: 0.85rem;
  }
  i {
    display: inline-block;
    width: 0.9em;
    height: 0.7em;
    margin-right: 0.35em;
    border: 1.5px solid;
    background: var(--interest);
  }
  .late {
    height: 0.35em;
    border-width: 2px 0 0;
    border-style: dashed;
    background: none;
  }
  .plot {
    position: relative;
    height: max(6rem, 100vh - 34rem, 24vh);
    max-height: 14rem;
    margin: 0.9rem 0.6rem 0.2rem 0;
  }
  .part {
    white-space: nowrap;
  }
  .plot span {
    position: absolute;
    translate: -50% -105%;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
</style>
