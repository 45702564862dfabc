<script lang="ts">
  import { AGENT_COLOURS, agentPortrait } from '$lib/thrifty/art/agents';
  import { agentText } from '$lib/thrifty/mode-text';
  import { ACTIONS } from '$lib/thrifty/rules/actions';
  import { FIELD } from '$lib/thrifty/rules/constants';
  import type { Status } from '$lib/thrifty/stage/status';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import Art from '$lib/ui/Art.svelte';
  import { isFreePress, onPress } from './press';

  let { stage, status, isSteered }: { stage: StageClient; status: Status; isSteered: boolean } =
    $props();

  const KEYS = [' ', 'Enter', 'ArrowUp', 'w'];
  const TAP = { ms: 300, pixels: 12 };
  const FINGERS = 10;
  const { agent, usesLeft } = $derived(status);
  const { ability } = $derived(agentText(agent));
  let pressed: PointerEvent[] = [];
  let button: HTMLElement;

  function use(tap?: [number, number]): void {
    if (isSteered) stage.send({ type: 'act', kind: ACTIONS.ability, tap });
  }

  /** A touch that neither lingered nor dragged points at a drop. */
  function tapIfShort(up: PointerEvent): void {
    const down = pressed.find(({ pointerId }) => pointerId === up.pointerId);
    const box = button.parentElement?.querySelector('canvas')?.getBoundingClientRect();
    if (!down || !box || (down.target as Element).closest('button')) return;
    const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
    if (moved > TAP.pixels || up.timeStamp - down.timeStamp > TAP.ms) return;
    const width = (box.height * FIELD.width) / FIELD.height;
    use([
      0.5 + (down.clientX - box.x - box.width / 2) / width,
      (down.clientY - box.y) / box.height
    ]);
  }
</script>

<svelte:window
  onkeydown={(event) => isFreePress(event) && KEYS.includes(event.key) && use()}
  onpointerdown={(event) => (pressed = [event, ...pressed].slice(0, FINGERS))}
  onpointerup={tapIfShort}
/>

<button
  class={['ability display', { spent: usesLeft === 0 }]}
  style:--agent={AGENT_COLOURS[agent]}
  aria-label="{ability}, {usesLeft} left"
  disabled={usesLeft === 0 || stage.source?.by !== 'person'}
  bind:this={button}
  {@attach onPress(() => use())}
>
  <svg viewBox="2 0 60 50" aria-hidden="true"><Art layers={agentPortrait(agent)} /></svg>
  <span>{ability}</span>
  <b>{usesLeft}</b>
</button>

<style>
  /* On a narrow screen it takes Junie's corner, so that the field keeps its size. */
  button {
    position: relative;
    grid-area: junie;
    z-index: 3;
    align-self: center;
    width: 3.7rem;
    margin-left: 0.15rem;
    padding: 0;
    border: 2px solid var(--agent);
    border-radius: 0.8rem;
    background: radial-gradient(var(--agent), #0000 85%) var(--panel);
    box-shadow: 0 0 0.8rem var(--agent);
    font: 800 max(12px, 0.68rem)/1.3 var(--display);
    cursor: pointer;
  }
  .spent {
    --agent: #8d9bb5 !important;
    box-shadow: none;
  }
  .spent svg {
    opacity: 0.4;
  }
  svg {
    display: block;
    width: 88%;
    margin: 4% auto 0;
  }
  span {
    display: block;
    border-radius: 0 0 0.6rem 0.6rem;
    background: var(--agent);
    color: var(--ink);
    text-transform: uppercase;
  }
  b {
    position: absolute;
    inset: -0.5em -0.3em auto auto;
    width: 1.4em;
    border-radius: 50%;
    background: #fff;
    color: var(--ink);
    font-size: 1.3em;
    line-height: 1.4;
  }
  @media (max-aspect-ratio: 1199/1000) {
    :global(.arena.arcade .cat) {
      visibility: hidden;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    button {
      grid-area: side;
      place-self: end center;
      width: min(8rem, 26 * var(--vh));
      margin: 0 0 1.2rem;
      font-size: min(1.2rem, 4 * var(--vh));
    }
    :global(.arena.arcade > aside) {
      display: none;
    }
  }
</style>
