<script lang="ts">
  import { shortMoney, wholeMoney } from '$lib/core/money';
  import {
    monthsToReach,
    paidIn,
    project,
    roundedInterest,
    type Plan
  } from '$lib/quest/rules/projection';
  import { GOAL, MILESTONES } from '$lib/quest/rules/tuning';
  import { monthName, rewards } from '$lib/quest/text';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';

  let {
    balance,
    plan,
    month,
    months
  }: { balance: number; plan: Plan; month: number; months: number } = $props();

  const POINTS = 48;
  /** In percent of the width. A milestone nearer than this to the next is only a dot. */
  const ICON_ROOM = 9;
  /** How far along the reader's finger is, from 0 to 1. */
  let along = $state(1);

  const totalAt = (at: number): number => project(balance, plan, at);
  const paidAt = (at: number): number => paidIn(balance, plan, at);
  const top = $derived(Math.max(GOAL, totalAt(months)));
  const x = (at: number): number => (100 * at) / months;
  const y = (cents: number): number => 100 - (100 * cents) / top;
  const cursor = $derived(Math.round(along * months));
  /** The months from one of the slider's stops to the next. Its last stop is the curve's end. */
  const stride = $derived(months > 24 ? 12 : 1);

  function area(valueAt: (at: number) => number): string {
    const points = Array.from({ length: POINTS + 1 }, (_, point) => (point * months) / POINTS);
    return `M0 100L${points.map((at) => `${x(at)} ${y(valueAt(at))}`).join(' ')}V100z`;
  }

  const marks = $derived(
    MILESTONES.flatMap((cents, index) => {
      const at = monthsToReach(cents, balance, plan);
      return at ? { at, cents, icon: rewards()[index].icon } : [];
    })
  );

  function moveCursor({ currentTarget, clientX, buttons, pointerType }: PointerEvent): void {
    if (!buttons && pointerType !== 'mouse') return;
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    along = Math.max(0, Math.min(1, (clientX - left) / width));
  }

  const [total, paid] = $derived([totalAt(cursor), paidAt(cursor)]);
</script>

<div>
  <!-- The slider inside serves keys and screen readers. A finger may land anywhere. -->
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div class="plot" onpointerdown={moveCursor} onpointermove={moveCursor}>
    <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={area(totalAt)} fill="var(--interest)" />
      <path d={area(paidAt)} fill="var(--primary)" />
      <path d="M{x(cursor)} 100V{y(total)}" stroke-dasharray="4 3" />
    </svg>
    <p>
      {monthName(month + cursor)}<b>{wholeMoney(total)}</b>
      <span class="interest">{wholeMoney(roundedInterest(total, paid))} interest</span>
      <span>{wholeMoney(paid)} paid in</span>
    </p>
    {#each marks as { at, cents, icon }, index (cents)}
      {const hasRoom = $derived(x((marks[index + 1]?.at ?? Infinity) - at) > ICON_ROOM)}
      <i style:left="{x(at)}%" style:top="{y(totalAt(at))}%" title={shortMoney(cents)}>
        {#if hasRoom}<QuestIcon {icon} size="1.5rem" />{/if}
      </i>
    {/each}
    <i class="cursor" style:left="{x(cursor)}%" style:top="{y(total)}%"></i>
    <input
      class="unseen"
      type="range"
      aria-label="Read the curve"
      aria-valuetext="{monthName(month + cursor)}: {wholeMoney(total)}, with {wholeMoney(
        roundedInterest(total, paid)
      )} of interest"
      max={Math.ceil(months / stride)}
      value={Math.ceil(cursor / stride)}
      oninput={({ currentTarget }) =>
        (along = Math.min(1, (currentTarget.valueAsNumber * stride) / months))}
    />
  </div>
  <div class="ends">
    <small>Today</small><small>Touch the curve to read it</small><small>
      {Math.floor((month + months) / 12)}
    </small>
  </div>
</div>

<style>
  .plot {
    position: relative;
    height: var(--height);
    margin: 1rem 0.6rem 0 0;
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  .plot:has(:focus-visible) {
    outline: 3px solid;
  }
  p {
    position: absolute;
    top: -1.2rem;
    padding-right: 0.3rem;
    border-radius: 0 0 0.5rem;
    background: #fffdf7d9;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  b {
    margin-left: 0.4em;
    font-size: 1rem;
  }
  span {
    display: block;
  }
  span::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.3em;
    background: var(--primary);
    outline: 1px solid;
  }
  .interest::before {
    background: var(--interest);
  }
  i {
    position: absolute;
    width: 0.55rem;
    height: 0.55rem;
    border: 2px solid;
    border-radius: 50%;
    background: #ffd23c;
    translate: -50% -50%;
  }
  i :global(svg) {
    margin: -1.7rem 0 0 -0.6rem;
  }
  .cursor {
    width: 0.85rem;
    height: 0.85rem;
    background: #fff;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 0.2rem;
  }
</style>
