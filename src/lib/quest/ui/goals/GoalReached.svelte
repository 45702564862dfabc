<script lang="ts">
  import { shortMoney } from '$lib/core/money';
  import { playNotes } from '$lib/device/sound';
  import type { Goal } from '$lib/quest/rules/goals';
  import Confetti from '$lib/quest/ui/Confetti.svelte';
  import FoePicture from '$lib/quest/ui/game/FoePicture.svelte';
  import Hero from '$lib/quest/ui/Hero.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { SOUNDS } from '$lib/quest/ui/sounds';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bossOfGoal } from './goal-book.svelte';

  let { goal, onclose }: { goal: Goal; onclose: () => void } = $props();

  const quest = useQuest();

  playNotes(SOUNDS.milestone);
</script>

<Dialog title="Goal reached!" {onclose}>
  <div class="row scene">
    <div><Hero look={quest.profile.look} gear={quest.traits.gear} /></div>
    <div class="boss"><FoePicture foe={bossOfGoal(goal)} /></div>
    <Confetti colours={['#ffd23c', '#ff6b8a', '#5fd068', '#6cc6ff']} count={30} reach={11} />
  </div>
  <p><b>{goal.name}</b><span>You have the {shortMoney(goal.cents)} in your account.</span></p>
  <button class="button go" onclick={onclose}>Onward</button>
</Dialog>

<style>
  .scene {
    position: relative;
    padding: 0.8rem;
    border: 2px solid;
    border-radius: 1rem;
    background: radial-gradient(#fffbe0, #ffc94f);
    contain: paint;
  }
  .scene div {
    flex: 1;
  }
  .boss {
    transform: translateY(18%) rotate(85deg) scale(0.75);
    animation: topple 0.5s 0.4s backwards;
  }
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    font-size: 1.7rem;
  }
  @keyframes topple {
    from {
      transform: none;
    }
  }
</style>
