<!-- Where attempts are limited, the name comes before the game. -->
<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { usedAttempts } from '$lib/thrifty/boards/prize';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { runsNamed } from '$lib/thrifty/ui/over/known-names';
  import NameForm from '$lib/thrifty/ui/over/NameForm.svelte';
  import { onEscape } from '$lib/ui/attachments';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    onenter: (name: string, isAttempt: boolean) => void;
    onback: () => void;
  }

  let { onenter, onback }: Props = $props();

  const prize = $derived(prizeRulesAt(venue.settings));
  let nameWithNoneLeft = $state('');

  async function enter(name: string): Promise<void> {
    const [used = []] = prize ? usedAttempts(await runsNamed(name), prize).values() : [];
    if (prize?.attempts && used.length >= prize.attempts) nameWithNoneLeft = name;
    else onenter(name, true);
  }
</script>

<svelte:window onkeydown={onEscape(() => nameWithNoneLeft || onback())} />

<div class="screen">
  <section>
    <div class="mascot"><Junie mood="sly" /></div>
    <h1>Play for <bdi>{prize?.name}</bdi></h1>
    <p class="soft">
      {prize?.attempts === 1
        ? 'You have one attempt. It is used as the game starts, even if you quit.'
        : `You have ${prize?.attempts} attempts. One is used as the game starts, even if you quit.`}
    </p>
    <NameForm
      action="Start"
      isOpen
      check={(name) => (name ? null : 'Type your name, or play just for fun.')}
      onsave={enter}
    />
    <footer>
      <button class="button" onclick={() => onenter('', false)}>Just for fun, no prize</button>
      <button class="button" onclick={onback}>Back</button>
    </footer>
  </section>
</div>

{#if nameWithNoneLeft}
  <Dialog title="No attempts left" onclose={() => (nameWithNoneLeft = '')}>
    <p>
      <bdi>{nameWithNoneLeft}</bdi> has used every attempt. This run can go on the boards, but cannot
      win the prize.
    </p>
    <button class="button primary" onclick={() => onenter(nameWithNoneLeft, false)}>
      Play anyway
    </button>
  </Dialog>
{/if}

<style>
  /* High on the screen, so that an on-screen keyboard does not cover the field. */
  section {
    display: grid;
    gap: 0.8rem;
    width: min(100%, 26rem);
    margin: 6vh auto auto;
    padding: 1rem;
    text-align: center;
  }
  .mascot {
    width: 6rem;
    margin: auto;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  footer > * {
    flex: auto;
  }
</style>
