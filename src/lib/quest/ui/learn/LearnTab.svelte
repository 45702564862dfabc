<script lang="ts">
  import { untrack } from 'svelte';
  import { lessonsAt } from '$lib/quest/lessons';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import LessonPlayer from './LessonPlayer.svelte';

  const quest = useQuest();
  const { yearlyPercent } = quest.profile.plan;
  const lessons = $derived(lessonsAt(yearlyPercent));
  let list: HTMLElement;
  let current = $state(0);

  const scrollTo = (index: number, behavior: ScrollBehavior): void =>
    list.scrollTo({ top: index * list.clientHeight, behavior });

  // This does not read `list`, which is null if a last scroll event comes after the tab has closed.
  const lessonInView = ({ scrollTop, clientHeight }: Element): number =>
    Math.round(scrollTop / clientHeight);

  // It opens on the first lesson that is still to be seen.
  const firstNew = untrack(() =>
    lessons.findIndex(({ id }) => !quest.profile.lessons.includes(id))
  );
  $effect(() => scrollTo((current = Math.max(0, firstNew)), 'auto'));
</script>

<div bind:this={list} onscroll={({ currentTarget }) => (current = lessonInView(currentTarget))}>
  {#each lessons as lesson, index (lesson.id)}
    <LessonPlayer
      {lesson}
      position={index + 1}
      lessonCount={lessons.length}
      isCurrent={index === current}
      onnext={() => scrollTo((index + 1) % lessons.length, 'smooth')}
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
