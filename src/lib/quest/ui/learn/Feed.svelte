<script lang="ts">
  import { lessonsAt } from '$lib/quest/lessons';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Clip from './Clip.svelte';

  const quest = useQuest();
  const lessons = lessonsAt(quest.profile.plan.yearlyPercent);
  let feed: HTMLElement;
  let current = $state(0);

  const scrollTo = (place: number, behavior: ScrollBehavior): void =>
    feed.scrollTo({ top: place * feed.clientHeight, behavior });

  // It opens on the first lesson that is still to be seen.
  const unseen = lessons.findIndex(({ id }) => !quest.profile.lessons.includes(id));
  $effect(() => scrollTo((current = Math.max(0, unseen)), 'auto'));
</script>

<div bind:this={feed} onscroll={() => (current = Math.round(feed.scrollTop / feed.clientHeight))}>
  {#each lessons as lesson, place (lesson.id)}
    <Clip
      {lesson}
      count="{place + 1} of {lessons.length}"
      isCurrent={place === current}
      onnext={() => scrollTo((place + 1) % lessons.length, 'smooth')}
    />
  {/each}
</div>

<style>
  div {
    height: 100%;
    overflow: hidden auto;
    scroll-snap-type: y mandatory;
    scrollbar-width: none;
  }
</style>
