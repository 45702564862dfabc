<!-- One choice among a few, each on a card with a picture. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    legend: string;
    options: { id: Id; name: string; help?: string }[];
    value: string | undefined;
    onchange: (id: Id) => unknown;
    picture?: Snippet<[Id]>;
    hideLegend?: boolean;
  }

  let { legend, options, value, onchange, picture, hideLegend = false }: Props = $props();
  const group = $props.id();

  /** The choice may need confirming, so the radios go by `value` and not by the last click. */
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }, id: Id): void {
    onchange(id);
    const radios = currentTarget.closest('fieldset')?.querySelectorAll('input') ?? [];
    radios.forEach((radio, at) => (radio.checked = options[at].id === value));
  }
</script>

<fieldset>
  <legend class={{ unseen: hideLegend }}>{legend}</legend>
  <div class="columns">
    {#each options as { id, name, help }, at (id)}
      <label class={['panel', { chosen: id === value }]}>
        <input
          type="radio"
          name={group}
          aria-label={name}
          aria-describedby={help && `${group}-${at}`}
          checked={id === value}
          onchange={(event) => choose(event, id)}
        />
        {@render picture?.(id)}
        <span>
          <b>{name}</b>
          {#if help}<small id="{group}-{at}" class="soft">{help}</small>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset .columns {
    --column: 15rem;
    align-items: stretch;
    gap: 0.5rem;
  }
  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.7rem;
    min-height: var(--target);
    padding: 0.7rem;
    cursor: pointer;
  }
  span {
    flex: 1 1 8rem;
  }
  .chosen {
    background: var(--deep);
  }
  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: inherit;
  }
  input:checked {
    border: 3px solid var(--glow);
  }
  small {
    margin-top: 0.2rem;
  }
</style>
