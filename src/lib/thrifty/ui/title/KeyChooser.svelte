<script lang="ts">
  import { preferences, type KeyAction } from '$lib/device/preferences';
  import { keyLabel } from '$lib/thrifty/input/key-labels';

  // @wc-context: key
  const actions: [KeyAction, name: string][] = $derived([
    ['left', 'Left'],
    ['right', 'Right'],
    ['pause', 'Pause']
  ]);
  /** These keep their own jobs, so that nobody can be locked out of a menu. */
  const RESERVED = /^(Escape|Tab|Arrow(Left|Right)|Pad|Control|Alt|Meta|$)/;

  let waitingFor = $state<KeyAction | null>(null);
  const { keys, keyLabels } = $derived(preferences.current);

  /** The code serves for a key that types nothing to see, and for the number pad. */
  function printedOn({ key, code }: KeyboardEvent): string {
    if (!/^\S$/u.test(key) || code.startsWith('Numpad'))
      return key === 'Dead' ? /* @wc-ignore */ 'Accent' : code;
    // The capital of ß is SS.
    return key.toUpperCase().length === key.length ? key.toUpperCase() : key;
  }

  function capture(event: KeyboardEvent): void {
    if (!waitingFor || event.repeat) return;
    if (event.key !== 'Tab') event.preventDefault();
    if (!RESERVED.test(event.code)) {
      const others = Object.entries(keys).filter(([, code]) => code !== event.code);
      preferences.update({
        keys: { ...Object.fromEntries(others), [waitingFor]: event.code },
        keyLabels: { ...keyLabels, [event.code]: printedOn(event) }
      });
    }
    waitingFor = null;
  }
</script>

<svelte:window onkeydown={capture} />

<div role="group" aria-labelledby="keys-label">
  <span id="keys-label" class="label">Keys (the arrows and Escape always work)</span>
  {#each actions as [action, name] (action)}
    <button
      class={['button', { primary: waitingFor === action }]}
      aria-live="polite"
      onclick={() => (waitingFor = action)}
    >
      {name}: {waitingFor === action
        ? 'press a key'
        : (keyLabel(action) ?? /* @wc-include */ 'none')}
    </button>
  {/each}
  {#if Object.keys(keys).length > 0}
    <button class="button" onclick={() => preferences.update({ keys: {}, keyLabels: {} })}>
      Reset keys
    </button>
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
