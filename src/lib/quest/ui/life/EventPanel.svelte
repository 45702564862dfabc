<script lang="ts">
  import { wholeMoney } from '$lib/core/money';
  import { EVENTS, LAST_AGE } from '$lib/quest/rules/life/assumptions';
  import { answersOf } from '$lib/quest/rules/life/events';
  import { ageOf, isOver } from '$lib/quest/rules/life/life';
  import { takeFocus } from '$lib/ui/attachments';
  import { eventText } from './event-text';
  import type { LifePlay } from './life-play.svelte';
  import * as words from './life-text';

  let { play }: { play: LifePlay } = $props();

  const { life } = $derived(play);
  const event = $derived(life.fate.events[life.years.length - 1]);
  const { monthly } = $derived(life.years[life.years.length - 1]);
  const answers = $derived(answersOf(life));
</script>

{#if play.phase === 'event'}
  <section class="card" aria-label="Life happens">
    <small class="year">
      {/* @wc-context: money */ `Saved ${wholeMoney(12 * monthly)}`} ·
      <span>{words.returnsOf(life)}</span>
    </small>
    <h2 tabindex="-1" {@attach takeFocus}>{eventText()[event].title}</h2>
    <p>{eventText()[event].story} <strong>{words.stakeOf(life)}</strong></p>
    {#each answers as answer (answer)}
      <button
        class={['button', 'answer', { go: answers.length === 1 }]}
        onclick={() => play.answer(answer)}
      >
        {words.answerName(EVENTS[event].kind, answer)}
        <small>{words.effectsOfAnswer(life, answer).join(' · ')}</small>
      </button>
    {/each}
  </section>
{:else}
  <section class="card" aria-label="How it went">
    <h2 tabindex="-1" {@attach takeFocus}>{words.verdictOf(life)[1]}</h2>
    <ul>
      {#each words.newestEffects(life) as effect (effect)}<li>{effect}</li>{/each}
    </ul>
    <button class="button go" onclick={() => play.moveOn()}>
      {isOver(life)
        ? `Look back at ${LAST_AGE}`
        : /* @wc-context: birthday */ `Turn ${ageOf(life)}`}
    </button>
  </section>
{/if}

<style>
  section.card {
    gap: 0.35rem;
    padding: 0.5rem 0.6rem 0.6rem;
    text-align: center;
    animation: rise-in 0.25s;
  }
  section.card h2 {
    font-size: 1.3rem;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .year {
    font-size: max(12px, 0.75rem);
  }
  .year span {
    white-space: nowrap;
  }
  strong {
    display: block;
    margin-top: 0.2rem;
  }
  .answer {
    flex-direction: column;
    gap: 0;
    padding: 0.3rem 0.4rem 0.4rem;
  }
  .answer:not(.go) {
    border: 2px solid #2b2140;
    background: #fff;
    box-shadow: inset 0 -0.2em var(--line);
  }
  .answer small {
    color: inherit;
    font-family: system-ui, sans-serif;
    font-weight: 500;
  }
  li {
    padding: 0.15rem;
    font-weight: 600;
  }
  .go {
    font-size: 1.1rem;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    .year span {
      white-space: normal;
    }
  }
</style>
