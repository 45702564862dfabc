<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { newId } from '$lib/device/identity';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import { TEMPERAMENTS, type Entrant, type Temperament } from '$lib/riskbag/rules/match';
  import { RULES } from '$lib/riskbag/rules/tuning';
  import { habits } from '$lib/riskbag/table/saved';
  import { TEMPERAMENT_NAMES } from '$lib/riskbag/text';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/later-icons';
  import Select from '$lib/ui/Select.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Hacker from './Hacker.svelte';
  import History from './History.svelte';
  import { newBot, seated } from '$lib/riskbag/rules/line-up';
  import Sign from './Sign.svelte';

  let {
    onstart,
    children
  }: { onstart: (entrants: Entrant[], overclock: boolean) => void; children?: Snippet } = $props();

  function usualLineUp(): Entrant[] {
    if (venue.policy.remembersPlayer && habits.current.entrants.length > 0)
      return habits.current.entrants;
    const you: Entrant = { id: newId(), name: preferences.current.name, bot: null };
    return (['steady', 'bold'] as const).reduce(
      (all, bot) => [...all, newBot(newId(), bot, all)],
      [you]
    );
  }

  let entrants = $state.raw(usualLineUp());
  let overclock = $state(!venue.policy.remembersPlayer || habits.current.overclock);
  let problem = $state('');
  let isHistoryOpen = $state(false);

  function edit(id: string, changes: Partial<Entrant>): void {
    entrants = entrants.map((one) => (one.id === id ? { ...one, ...changes } : one));
    problem = '';
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The word filter is a quarter of the game's size, and only a typed name needs it.
    const isNamed = entrants.some(({ name, bot }) => name && !bot);
    const filter = isNamed ? await import('$lib/core/word-filter').catch(() => null) : undefined;
    if (filter === null)
      return void (problem = 'Names cannot be checked just now. Reload, or leave them empty.');
    const ready = seated(entrants, (name) => {
      const refusal = filter?.nameProblem(name, venue.settings?.blockedWords);
      return refusal ? explain(refusal) : null;
    });
    if (typeof ready === 'string') return void (problem = ready);
    if (venue.policy.remembersPlayer) habits.update({ entrants, overclock });
    onstart(ready, overclock);
  }
</script>

<div class="screen">
  <div class="page stack">
    <Sign />
    <form class="stack" onsubmit={start}>
      <ol class="stack" aria-label="Players">
        {#each entrants as { id, name, bot }, at (id)}
          <li class="row">
            <span class="face"><Hacker seat={at} isBot={!!bot} /></span>
            {#if bot}
              <b class="grow">{name}</b>
              <span class="nature">
                <Select
                  label="{name}’s temperament"
                  options={TEMPERAMENTS.map((one) => [one, TEMPERAMENT_NAMES[one]])}
                  value={bot}
                  onchange={(chosen) => edit(id, { bot: chosen as Temperament })}
                />
              </span>
            {:else}
              <input
                class="field"
                aria-label="Player {at + 1}’s name"
                placeholder="Player {at + 1}"
                autocomplete="off"
                dir="auto"
                value={name}
                oninput={(event) => edit(id, { name: event.currentTarget.value })}
              />
            {/if}
            <button
              type="button"
              class="button icon"
              aria-label="Remove {bot ? name : `player ${at + 1}`}"
              disabled={entrants.length <= RULES.minPlayers}
              onclick={() => (entrants = entrants.filter((one) => one.id !== id))}
            >
              <Icon d={CLOSE} />
            </button>
          </li>
        {/each}
      </ol>
      {#if entrants.length < RULES.maxPlayers}
        <div class="row">
          <button
            type="button"
            class="button grow"
            onclick={() => (entrants = [...entrants, { id: newId(), name: '', bot: null }])}
          >
            Add a person
          </button>
          <button
            type="button"
            class="button grow"
            onclick={() =>
              (entrants = [
                ...entrants,
                newBot(newId(), TEMPERAMENTS[entrants.length % TEMPERAMENTS.length], entrants)
              ])}
          >
            Add a bot
          </button>
        </div>
      {/if}
      <Toggle
        label="Overclock"
        help="From round {RULES.overclockFrom} the bag turns deadly. Without it a careful table may never end."
        checked={overclock}
        onchange={(on) => (overclock = on)}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button go">Start</button>
    </form>
    {@render children?.()}
    {#if venue.policy.remembersPlayer}<button class="button" onclick={() => (isHistoryOpen = true)}>
        Match history
      </button>{/if}
  </div>
</div>

{#if isHistoryOpen}<History onclose={() => (isHistoryOpen = false)} />{/if}

<style>
  ol.stack {
    gap: 0.3rem;
  }
  .face {
    display: flex;
    font-size: 1.4rem;
  }
  .nature {
    width: 7.5rem;
  }
  input::placeholder {
    color: #9aabc9;
  }
  .go {
    min-height: 3.3rem;
    font-size: 1.6rem;
    text-transform: uppercase;
  }
</style>
