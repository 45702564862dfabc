<script lang="ts">
  import { ACHIEVEMENTS, achievementText } from '$lib/thrifty/progress/achievements';
  import type { Wearing } from '$lib/thrifty/progress/progress';
  import { say } from '$lib/thrifty/subjects/words';
  import Icon from '$lib/ui/Icon.svelte';
  import { LOCK } from '$lib/ui/later-icons';
  import { playerProgress } from './player-progress.svelte';
  import UnlockPicture from './UnlockPicture.svelte';

  const parts: [part: keyof Wearing, title: string, usual: string][] = $derived([
    ['jersey', say('catcher'), say('usualCatcher')],
    ['catchEffect', 'Catch effect', 'Coins'],
    ['victory', 'Victory', 'Confetti']
  ]);

  const itemsOf = (part: keyof Wearing): { item: string; name: string; needs: string }[] =>
    Object.entries(ACHIEVEMENTS).flatMap(([id, { unlocks }]) =>
      unlocks?.part === part
        ? {
            item: unlocks.item,
            name: achievementText(id).reward,
            needs: id in playerProgress.current.earned ? '' : achievementText(id).how
          }
        : []
    );
</script>

{#each parts as [part, title, usual] (part)}
  <fieldset>
    <legend class="label">{title}</legend>
    <div>
      {#each [{ item: '', name: usual, needs: '' }, ...itemsOf(part)] as { item, name, needs } (item)}
        {const isOn = $derived(playerProgress.current.wearing[part] === item)}
        <label class={{ on: isOn, locked: needs }}>
          <input
            type="radio"
            name={part}
            checked={isOn}
            disabled={!!needs}
            onchange={() => playerProgress.wear(part, item)}
          />
          <span><UnlockPicture {part} {item} /></span>
          <b>
            {#if needs}<Icon d={LOCK} />{/if}
            {name}
          </b>
          {#if needs}<small class="soft">{needs}</small>{/if}
        </label>
      {/each}
    </div>
  </fieldset>
{/each}

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.3rem;
    padding: 0;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.8rem, 1fr));
    gap: 0.35rem;
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.2rem;
    padding: 0.4rem 0.2rem;
    border-radius: var(--radius);
    background: var(--wash);
    text-align: center;
    cursor: pointer;
    overflow-wrap: anywhere;
  }
  .on {
    background: var(--deep);
    box-shadow: inset 0 0 0 2px var(--glow);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    /* Firefox would fill a disabled one, and hide its label. */
    background: none;
    appearance: none;
    cursor: inherit;
  }
  span {
    width: 3.6rem;
  }
  .locked {
    cursor: default;
  }
  .locked span {
    opacity: 0.35;
  }
  b {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    font-size: max(12px, 0.85rem);
  }
  small {
    font-size: max(12px, 0.7rem);
    line-height: 1.15;
  }
</style>
