<script lang="ts">
  import { SLIDE_SECONDS, type Lesson } from '$lib/quest/lessons';
  import { questions } from '$lib/quest/questions';
  import ProductLink from '$lib/quest/ui/ProductLink.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE } from '$lib/ui/icons';
  import { AGAIN, BACK, FORWARD, PLAY } from '$lib/ui/later-icons';
  import LessonQuestion from './LessonQuestion.svelte';
  import SlidePicture from './SlidePicture.svelte';

  interface Props {
    lesson: Lesson;
    /** Counted from 1. */
    position: number;
    lessonCount: number;
    isCurrent: boolean;
    onnext: () => void;
  }

  let { lesson, position, lessonCount, isCurrent, onnext }: Props = $props();

  const quest = useQuest();
  const { id, title, slides, hue, product } = $derived(lesson);
  /** One past the last slide once the lesson has ended. */
  let at = $state(0);
  let isPaused = $state(false);
  let visibility = $state(document.visibilityState);
  let reward = $state('');
  const hasEnded = $derived(at === slides.length);
  const isPlaying = $derived(isCurrent && !isPaused && !hasEnded && visibility === 'visible');
  const slide = $derived(slides[Math.min(at, slides.length - 1)]);
  const isLearned = $derived(quest.profile.lessons.includes(id));

  const question = $derived(questions()[id]);
  let chosen = $state<number | null>(null);

  const advance = (from: number): number => (at = from + 1);

  function answer(index: number): void {
    chosen = index;
    if (index !== question.right || isLearned) return;
    quest.finishLesson(id);
    reward = `You reached mastery ${quest.adventure.rank}!`;
  }

  $effect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(advance, SLIDE_SECONDS * 1000, at);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<article class={{ hasEnded }} aria-label={title} style:--hue={hue}>
  <div class="steps" aria-hidden="true">
    {#each slides.keys() as index (index)}
      <span>
        <i
          class={{ done: index < at, now: index === at && isPlaying }}
          style:animation-duration="{SLIDE_SECONDS}s"
        ></i>
      </span>
    {/each}
  </div>
  <header class="row">
    <div class="grow">
      <p class="label">Lesson {position} of {lessonCount} · {slides.length * SLIDE_SECONDS} s</p>
      <h2>{title}</h2>
    </div>
    {#key isLearned}<b class={{ isLearned }} role="status">
        {reward || (isLearned ? 'Learned' : 'Answer to earn XP')}
      </b>{/key}
  </header>
  <div class="view">
    {#if hasEnded}<LessonQuestion
        {question}
        {chosen}
        onanswer={answer}
      />{:else}{#key isCurrent}<SlidePicture {slide} />{/key}{/if}
  </div>
  <p class="card caption" aria-live={isCurrent ? 'polite' : 'off'}>
    {#if hasEnded}{question.text}
      {#if chosen !== null}<small>
          {chosen === question.right ? 'Right!' : 'Not quite.'}
          {question.answers[chosen][1]}
        </small>{/if}
    {:else}{slide.caption}{/if}
  </p>
  <div class="row controls">
    <button
      class="button icon"
      aria-label="Previous slide"
      disabled={at === 0}
      onclick={() => at--}
    >
      <Icon d={BACK} />
    </button>
    <button
      class="button icon"
      aria-label={hasEnded ? 'Watch again' : isPaused ? 'Resume' : 'Pause'}
      onclick={() => (hasEnded ? (at = 0) : (isPaused = !isPaused))}
    >
      <Icon d={hasEnded ? AGAIN : isPaused ? PLAY : PAUSE} />
    </button>
    {#if product}<ProductLink {product} />{/if}
    <button
      class={['button', 'grow', { go: hasEnded && isLearned }]}
      onclick={() => (hasEnded ? onnext() : at++)}
    >
      {#if hasEnded}Next lesson{:else}Next <Icon d={FORWARD} />{/if}
    </button>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto auto / minmax(0, 30rem);
    justify-content: center;
    gap: 0.5rem;
    height: 100%;
    padding: 0.7rem;
    background: radial-gradient(circle at 50% 42%, #fff, hsl(var(--hue) 90% 86%) 70%);
    scroll-snap-align: start;
    scroll-snap-stop: always;
  }
  .steps {
    display: flex;
    gap: 0.25rem;
  }
  span {
    flex: 1;
    border-radius: 1rem;
    background: #2b214026;
    overflow: hidden;
  }
  i {
    display: block;
    height: 0.3rem;
    background: var(--text);
    transform: scaleX(0);
    transform-origin: left;
  }
  .done {
    transform: none;
  }
  .now {
    animation: fill linear;
  }
  h2 {
    font-size: 1.4rem;
  }
  b {
    flex: none;
    max-width: 6.5rem;
    padding: 0.3rem 0.5rem 0.2rem;
    border: 2px solid;
    border-radius: 0.8rem;
    background: #fff;
    font-size: 0.75rem;
    text-align: center;
  }
  .isLearned {
    background: #ffd23c;
    animation: pop-in 0.5s var(--spring);
  }
  .view {
    position: relative;
  }
  p.caption {
    align-content: center;
    min-height: 6.6rem;
    font-size: 1.05rem;
    font-weight: 600;
  }
  /* The question stands above its answers. */
  @media (max-aspect-ratio: 1199/1000) {
    article.hasEnded {
      grid-template-rows: auto auto auto minmax(0, 1fr) auto;
    }
    .hasEnded .caption {
      grid-row: 3;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    article {
      grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 28rem) minmax(0, 22rem);
      column-gap: 1.5rem;
    }
    .steps {
      grid-column: 1 / -1;
    }
    .view {
      grid-area: 2 / 1 / 5;
    }
    p.caption {
      align-self: center;
      font-size: 1.3rem;
    }
  }
  @keyframes fill {
    to {
      transform: none;
    }
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    article,
    article.hasEnded {
      grid-template-rows: repeat(5, max-content);
      overflow: hidden auto;
    }
    .view {
      height: 12rem;
    }
  }
</style>
