<script lang="ts" module>
  let lastPicked = 0;
</script>

<script lang="ts">
  import { lastInput } from '$lib/device/last-input.svelte';
  import { AGENT_COLOURS, agentPortrait } from '$lib/thrifty/art/agents';
  import { agentText } from '$lib/thrifty/mode-text';
  import { actionOf } from '$lib/thrifty/input/keys';
  import { ACTIONS } from '$lib/thrifty/rules/actions';
  import { AGENTS } from '$lib/thrifty/rules/constants';
  import type { Status } from '$lib/thrifty/stage/status';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { say } from '$lib/thrifty/subjects/words';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import Art from '$lib/ui/Art.svelte';
  import { isFreePress } from './press';

  let { stage, status }: { stage: StageClient; status: Status } = $props();

  const WAIT_MS = 15_000;
  /** The press that skipped the last card must not pick as well. */
  const GUARD_MS = 300;
  const STEPS: Record<string, number> = {
    left: -1,
    ArrowUp: -1,
    right: 1,
    ArrowDown: 1
  };
  const uses = $derived(stage.rules.arcade?.uses);
  const id = $props.id();
  let place = $state(lastPicked);
  let isOpen = $state(false);

  function pick(target: number): void {
    lastPicked = target;
    stage.send({ type: 'act', kind: ACTIONS.choose, target });
  }

  function onKey(event: KeyboardEvent): void {
    if (!isOpen || event.repeat) return;
    if ((event.key === 'Enter' || event.key === ' ') && isFreePress(event)) pick(place);
    place = (place + AGENTS.length + (STEPS[actionOf(event) ?? event.key] ?? 0)) % AGENTS.length;
  }

  $effect(() => {
    const timers = [
      setTimeout(() => (isOpen = true), GUARD_MS),
      setTimeout(() => pick(place), WAIT_MS / stage.speed)
    ];
    return () => timers.forEach(clearTimeout);
  });
</script>

<svelte:window onkeydown={onKey} />

<section class="panel" aria-label={say('pickAgent')}>
  <h2>
    {say('pickAgent')}
    <span class="label">
      Round {status.round}, budget {formatMoney(status.budget)}
    </span>
  </h2>
  <div>
    {#each AGENTS as agent, at (agent)}
      {const { name, ability, help } = $derived(agentText(agent))}
      <button
        class={['button', { on: at === place }]}
        style:--agent={AGENT_COLOURS[agent]}
        aria-label={name}
        aria-describedby="{id}-{agent}"
        aria-current={at === place}
        disabled={!isOpen}
        onclick={() => pick(at)}
      >
        <svg viewBox="0 0 64 66" aria-hidden="true"><Art layers={agentPortrait(agent)} /></svg>
        <span>
          {name} <em>{ability} ×{uses?.[agent]}</em>
          <small id="{id}-{agent}">{help(stage.rules)}</small>
        </span>
      </button>
    {/each}
  </div>
  <p class="soft">
    {#if !lastInput.hasKeys}{say('abilityButton')}
    {:else if lastInput.kind === 'gamepad'}Choose with the arrows. A picks, and uses the ability.
    {:else}Choose with the arrows. Space picks, and uses the ability.{/if}
  </p>
  <p class="unseen" aria-live="polite">{agentText(AGENTS[place]).name}</p>
  <i style:animation-duration="{WAIT_MS / stage.speed}ms"></i>
</section>

<style>
  section {
    position: absolute;
    inset: 50% auto auto 50%;
    z-index: 4;
    display: grid;
    gap: 0.5rem;
    width: min(22rem, 100vw - 1rem);
    padding: 0.7rem;
    overflow: hidden;
    box-shadow: 0 0.5rem 3rem #000;
    transform: translate(-50%, -50%);
  }
  h2 {
    display: grid;
    gap: 0.2rem;
  }
  div {
    display: grid;
    gap: 0.4rem;
  }
  button {
    padding: 0.3rem 0.5rem 0 0.3rem;
    overflow: hidden;
    background: linear-gradient(90deg, color-mix(in srgb, var(--agent) 45%, #0000), #0000 45%)
      var(--wash);
    font-size: 1.2rem;
    text-align: left;
  }
  @supports not (color: color-mix(in srgb, red, red)) {
    button {
      background: var(--wash);
    }
  }
  button:disabled {
    opacity: 1;
  }
  .on {
    box-shadow: inset 0 0 0 2px var(--agent);
  }
  svg {
    align-self: end;
    width: 4.2rem;
  }
  button span {
    flex: 1;
  }
  em {
    color: var(--agent);
    font-size: max(12px, 0.85rem);
    font-style: normal;
  }
  small {
    display: block;
    font:
      500 max(12px, 0.8rem)/1.2 system-ui,
      sans-serif;
  }
  p {
    font-size: max(12px, 0.8rem);
    text-align: center;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 0.25rem;
    background: var(--glow);
    animation: run-down linear;
  }
  @keyframes run-down {
    to {
      transform: translateX(-100%);
    }
  }
  @media (min-aspect-ratio: 6/5) {
    section {
      width: min(38rem, 100vw - 1rem);
    }
    div {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
