<script lang="ts">
  import { preferences, type KeyAction } from '$lib/device/preferences';

  const ACTIONS: [KeyAction, name: string, usual: string][] = [
    ['left', 'Left', 'KeyA'],
    ['right', 'Right', 'KeyD'],
    ['pause', 'Pause', 'Escape']
  ];
  /** These keep their own jobs, so that nobody can be locked out of a menu. */
  const RESERVED = /^(Escape|Tab|Arrow(Left|Right)|Pad|Control|Alt|Meta|$)/;

  let waitingFor = $state<KeyAction | null>(null);
  const { keys } = $derived(preferences.current);

  function keyName(action: KeyAction, usual: string): string {
    const code = keys[action] ?? (Object.values(keys).includes(usual) ? 'none' : usual);
    return code.replace(/^(Key|Digit)/, '');
  }

  function capture(event: KeyboardEvent): void {
    if (!waitingFor || event.repeat) return;
    if (event.key !== 'Tab') event.preventDefault();
    if (!RESERVED.test(event.code)) {
      const others = Object.entries(keys).filter(([, code]) => code !== event.code);
      preferences.update({ keys: { ...Object.fromEntries(others), [waitingFor]: event.code } });
    }
    waitingFor = null;
  }
</script>

<svelte:window onkeydown={capture} />

<div role="group" aria-labelledby="keys-label">
  <span id="keys-label" class="label">Keys, besides the arrows and Escape</span>
  {#each ACTIONS as [action, name, usual] (action)}
    <button
      class={['button', { primary: waitingFor === action }]}
      aria-live="polite"
      onclick={() => (waitingFor = action)}
    >
      {name}: {waitingFor === action ? 'press a key' : keyName(action, usual)}
    </button>
  {/each}
  {#if Object.keys(keys).length > 0}
    <button class="button" onclick={() => preferences.update({ keys: {} })}>Reset keys</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  span {
    width: 100%;
  }
  button {
    flex: auto;
    font-size: 0.9rem;
  }
</style>
