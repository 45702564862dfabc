<!-- Leads through the steps once, and afterwards is where each answer is changed. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import GamePreview from './GamePreview.svelte';
  import { AFTER_CREATING, guide } from './guide';
  import { setUpSteps } from './steps';

  const admin = useAdmin();
  const steps = $derived(setUpSteps());
  const asked = $derived(admin.place?.step);
  const wanted = $derived(asked === AFTER_CREATING ? 1 : steps.findIndex(({ id }) => id === asked));
  const at = $derived(venue.event ? Math.max(0, wanted) : 0);
  const step = $derived(steps[at]);
  const isGuided = $derived(!venue.event || guide.isUnderWay);
  let heading: HTMLElement;

  $effect(() => {
    const { id } = step;
    untrack(() => guide.reach(id));
  });

  async function open(index: number): Promise<void> {
    if (index === at) return;
    admin.goOn({ section: 'setup', step: steps[index].id });
    await tick();
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  function finish(): void {
    guide.finish();
    admin.go('before');
  }
</script>

<div class="setup">
  <GamePreview />
  <div class={['stack', { guided: guide.isUnderWay }]}>
    {#if venue.event}
      <nav aria-label="Steps">
        {#each steps as { id, name }, index (id)}
          <button
            class={{ passed: isGuided && index < at }}
            aria-current={index === at ? 'step' : undefined}
            onclick={() => open(index)}
          >
            {name}
          </button>
        {/each}
      </nav>
    {/if}
    <div>
      {#if isGuided}<p class="label">Step {at + 1} of {steps.length}</p>{/if}
      <h2 tabindex="-1" bind:this={heading}>{step.question}</h2>
    </div>
    <!-- New buttons for each step, so that a double tap on Next cannot skip one. -->
    {#key step.id}
      <step.Fields />
      {#if venue.event}<small class="soft">
          Each answer is saved as you give it, and you can change it at any time. Other devices get
          it with the next hand-over, or through the hub.
        </small>{/if}
      {#if guide.isUnderWay}
        <div class="row moves">
          {#if at > 0}<button class="button" onclick={() => open(at - 1)}>Back</button>{/if}
          {#if at < steps.length - 1}
            <button class="button go grow" onclick={() => open(at + 1)}>Next</button>
          {:else}
            <button class="button primary grow" onclick={finish}>Finish the set-up</button>
          {/if}
        </div>
      {/if}
    {/key}
  </div>
</div>

<style>
  .setup {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.8rem 1.4rem;
  }
  h2 {
    margin-top: 0.2rem;
    font-size: 1.6rem;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.2rem;
  }
  nav button {
    flex: auto;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0;
    border: 0;
    border-bottom: 0.3rem solid var(--line);
    background: none;
    color: var(--soft);
    font: 800 clamp(0.75rem, 2vw, 1rem) var(--display);
    cursor: pointer;
  }
  nav .passed {
    border-color: var(--primary);
  }
  nav [aria-current] {
    border-color: var(--gold);
    color: var(--text);
  }
  @media (min-height: 36rem) {
    /* Next stays at the bottom. Leaving a field may add a line, which must not move it under a tap. */
    .setup .guided {
      display: flex;
      flex-direction: column;
      min-height: calc(100 * var(--vh));
      margin-bottom: -3rem;
    }
    .moves {
      position: sticky;
      bottom: 0;
      margin: auto -0.4rem 0;
      padding: 0.4rem 0.4rem max(0.4rem, env(safe-area-inset-bottom));
      background: var(--stage);
    }
    /* A field that takes the focus must not end up under the preview or the buttons. */
    :global(:root):has(.setup) {
      scroll-padding-block: 13rem 4rem;
    }
  }
  @media (min-width: 44rem) {
    .setup {
      grid-template-columns: minmax(0, 1fr) clamp(15rem, 32vw, 21rem);
    }
    .stack {
      order: -1;
    }
  }
</style>
