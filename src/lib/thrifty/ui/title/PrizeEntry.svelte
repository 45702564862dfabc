<!-- Where attempts are limited, the name comes before the game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { plural } from '$lib/core/format';
  import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
  import { usedAttempts } from '$lib/thrifty/boards/prize';
  import { barsFor, type Run } from '$lib/thrifty/boards/run';
  import { newRun } from '$lib/thrifty/runs/new-run';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { runsNamed } from '$lib/thrifty/ui/over/known-names';
  import NameForm from '$lib/thrifty/ui/over/NameForm.svelte';
  import { prizesFor } from '$lib/thrifty/ui/prize-outlook';
  import { namesOf } from '$lib/thrifty/ui/prize-words';
  import { onEscape } from '$lib/ui/attachments';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    /** The run that waits to begin. */
    run: Run;
    onenter: (name: string, bars?: Pick<Run, 'barred' | 'barredFrom'>) => void;
    onback: () => void;
  }

  let { run, onenter, onback }: Props = $props();

  const { origin, ruleset } = untrack(() => run);
  /** As the screen opened. A prize that ends meanwhile must not start the game under someone's hands. */
  const prizes = prizesFor(newRun(origin, ruleset));
  const limited = prizes.filter(({ attempts }) => attempts > 0);
  /** A player who has no attempt left for some prizes, and the prizes that they can still win. */
  let short = $state.raw<{ name: string; spent: PrizeRules[]; left: PrizeRules[] } | null>(null);

  const limitOf = (prize: PrizeRules): string =>
    plural(prize.attempts, ['You have # attempt for {name}.', 'You have # attempts for {name}.'], {
      name: prize.name
    });

  onMount(() => {
    if (limited.length === 0) onenter('');
  });

  async function enter(name: string): Promise<void> {
    const own = await runsNamed(name);
    // One prize may have ended, and the next begun, while the name was being typed.
    const open = prizesFor(newRun(origin, ruleset));
    const spent = open.filter((prize) => {
      const [used = []] = usedAttempts(own, prize).values();
      return prize.attempts > 0 && used.length >= prize.attempts;
    });
    if (spent.length === 0) onenter(name);
    else short = { name, spent, left: open.filter((prize) => !spent.includes(prize)) };
  }

  function playAnyway(): void {
    if (!short) return;
    const barredFrom = barsFor(
      short.spent.map(({ id }) => id),
      'noAttempt'
    );
    onenter(short.name, short.left.length > 0 ? { barredFrom } : { barred: 'noAttempt' });
  }
</script>

<svelte:window onkeydown={onEscape(() => short || onback())} />

{#if limited.length > 0}
  <div class="screen">
    <section>
      <div class="mascot"><Junie mood="sly" /></div>
      <h1>Play for {namesOf(prizes)}</h1>
      <p class="soft">
        {#if prizes.length > 1}
          {limited.map(limitOf).join(' ')}
          <span>An attempt is used as the game starts, even if you quit.</span>
        {:else}
          {plural(limited[0].attempts, [
            'You have one attempt. It is used as the game starts, even if you quit.',
            'You have # attempts. One is used as the game starts, even if you quit.'
          ])}
        {/if}
      </p>
      <NameForm
        action="Start"
        isOpen
        check={(name) => (name ? null : 'Type your name, or play just for fun.')}
        onsave={enter}
      />
      <footer>
        <button class="button" onclick={() => onenter('', { barred: 'noAttempt' })}>
          Just for fun, no prize
        </button>
        <button class="button" onclick={onback}>Back</button>
      </footer>
    </section>
  </div>
{/if}

{#if short}
  <Dialog title="No attempts left" onclose={() => (short = null)}>
    <p>
      {#if short.left.length > 0}
        <bdi>{short.name}</bdi> has used every attempt for {namesOf(short.spent)}. This run can
        still win {namesOf(short.left)}.
      {:else}
        <bdi>{short.name}</bdi> has used every attempt. This run can go on the boards, but cannot win
        the prize.
      {/if}
    </p>
    <button class="button primary" onclick={playAnyway}>Play anyway</button>
  </Dialog>
{/if}

<style>
  /* High on the screen, so that an on-screen keyboard does not cover the field. */
  section {
    --name-width: 8.5rem;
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
