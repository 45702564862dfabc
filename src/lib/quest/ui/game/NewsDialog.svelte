<script lang="ts">
  import { playNotes } from '$lib/device/sound';
  import { MILESTONES } from '$lib/quest/rules/tuning';
  import { rewards, formatDuration, milestoneTitle } from '$lib/quest/text';
  import Confetti from '$lib/quest/ui/Confetti.svelte';
  import Hero from '$lib/quest/ui/Hero.svelte';
  import { useQuest, type News } from '$lib/quest/ui/quest.svelte';
  import { SOUNDS } from '$lib/quest/ui/sounds';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ProgressSummary from './ProgressSummary.svelte';

  let { news, onclose }: { news: News; onclose: () => void } = $props();

  const quest = useQuest();

  $effect(() => void ('gear' in news && playNotes(SOUNDS.milestone)));
</script>

{#if 'gear' in news}
  {const { name, gives } = $derived(rewards()[news.gear - 1])}
  <Dialog title={milestoneTitle(MILESTONES[news.gear - 1], quest.ledger.accounts.saved)} {onclose}>
    <div class="reward">
      <i></i>
      <div><Hero look={quest.profile.look} gear={news.gear} /></div>
      <Confetti colours={['#ffd23c', '#ff6b8a', '#5fd068', '#6cc6ff']} count={30} reach={11} />
    </div>
    <p><b>{name}</b>{gives}</p>
    <button class="button go" onclick={onclose}>Onward</button>
  </Dialog>
{:else}
  <Dialog title="Away for {formatDuration(news.awayMs)}" {onclose}>
    <ProgressSummary before={news.before} after={news.after} />
    <button class="button go" onclick={onclose}>Onward</button>
  </Dialog>
{/if}

<style>
  .reward {
    position: relative;
    height: 13rem;
    border: 2px solid;
    border-radius: 1rem;
    background: radial-gradient(#fffbe0, #ffc94f);
    contain: paint;
  }
  .reward div {
    width: 12rem;
    margin: 0.4rem auto;
    animation: pop-in 0.6s var(--spring);
  }
  i {
    position: absolute;
    inset: calc(50% - 15rem);
    background: repeating-conic-gradient(#fff9 0 12deg, #0000 0 30deg);
    animation: turn 6s ease-out;
  }
  p {
    text-align: center;
  }
  b {
    display: block;
    font-size: 1.7rem;
  }
  @keyframes turn {
    to {
      transform: rotate(120deg);
    }
  }
</style>
