<script lang="ts">
  import { untrack } from 'svelte';
  import { problem, type Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/riskbag/ui/explain';
  import { tidyName } from '$lib/core/names';
  import { newId } from '$lib/device/identity';
  import { venue } from '$lib/event/venue.svelte';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { lineUpProblems, newBot, unnamedPlayer } from '$lib/riskbag/rules/line-up';
  import { BOT_STYLES, type BotStyle, type Entrant } from '$lib/riskbag/rules/match';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import { botStyleName } from '$lib/riskbag/text/names';
  import { overclockHelp } from '$lib/riskbag/text/overclock';
  import { takeFocus } from '$lib/ui/attachments';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/later-icons';
  import Select from '$lib/ui/Select.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Avatar from './Avatar.svelte';

  interface Props {
    /** The rules of the match that it starts. */
    rules: Ruleset;
    /** Offered unless the device remembers another line-up. */
    usual: Entrant[];
    onstart: (entrants: Entrant[], overclock: boolean) => void;
  }

  let { rules, usual, onstart }: Props = $props();

  const last = venue.policy.remembersPlayer ? store.player.entrants : [];
  let entrants = $state.raw(last.length > 0 ? last : untrack(() => usual));
  let overclock = $state(!venue.policy.remembersPlayer || store.player.overclock);
  let problems = $state.raw<Problem[]>([]);

  function addPerson(): void {
    entrants = [...entrants, { id: newId(), name: '', bot: null }];
  }

  function addBot(): void {
    const style = BOT_STYLES[entrants.length % BOT_STYLES.length];
    entrants = [...entrants, newBot(newId(), style, entrants)];
  }

  function edit(id: string, changes: Partial<Entrant>): void {
    entrants = entrants.map((one) => (one.id === id ? { ...one, ...changes } : one));
    problems = [];
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The word filter is a quarter of the game's size, and only a typed name needs it.
    const isNamed = entrants.some(({ name, bot }) => name && !bot);
    const filter = isNamed ? await import('$lib/core/word-filter').catch(() => null) : undefined;
    const named = entrants.map((entrant, at) => ({
      ...entrant,
      name: tidyName(entrant.name) || unnamedPlayer(at)
    }));
    problems =
      filter === null
        ? [problem('match.cannotCheckNames')]
        : lineUpProblems(
            named,
            (name) => filter?.nameProblem(name, venue.settings?.blockedWords) ?? null
          );
    if (problems.length > 0) return;
    if (venue.policy.remembersPlayer) void store.updatePlayer({ entrants, overclock });
    onstart(named, overclock);
  }
</script>

<form class="stack" onsubmit={start}>
  <ol class="stack" aria-label="Players" tabindex="-1" {@attach takeFocus}>
    {#each entrants as { id, name, bot }, at (id)}
      <li class="row">
        <span class="face"><Avatar look={at} {bot} /></span>
        {#if bot}
          <b class="grow">{name}</b>
          <span class="bot-style">
            <Select
              label="{name}’s playing style"
              options={BOT_STYLES.map((one) => [one, botStyleName(one)])}
              value={bot}
              onchange={(chosen) => edit(id, { bot: chosen as BotStyle })}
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
          aria-label={bot ? `Remove ${name}` : `Remove player ${at + 1}`}
          disabled={entrants.length <= rules.minPlayers}
          onclick={() => (entrants = entrants.filter((one) => one.id !== id))}
        >
          <Icon d={CLOSE} />
        </button>
      </li>
    {/each}
  </ol>
  {#if entrants.length < rules.maxPlayers}
    <div class="row">
      <button type="button" class="button grow" onclick={addPerson}> Add a person </button>
      <button type="button" class="button grow" onclick={addBot}> Add a bot </button>
    </div>
  {/if}
  <Toggle
    label="Overclock"
    help={overclockHelp(rules)}
    checked={overclock}
    onchange={(on) => (overclock = on)}
  />
  {#if problems.length > 0}<p class="problem" role="alert">
      {problems.map(explain).join(' ')}
    </p>{/if}
  <button class="button go">Start</button>
</form>

<style>
  ol.stack {
    gap: 0.3rem;
  }
  .face {
    display: flex;
    font-size: 1.4rem;
  }
  .bot-style {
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
  /* Large text on a phone. */
  @media (max-width: 18em) {
    input {
      flex: 1 5rem;
    }
  }
</style>
