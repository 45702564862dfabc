<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
    hideLegend?: boolean;
  }

  let { legend, options, value, onchange, hideLegend = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={['label', { unseen: hideLegend }]}>{legend}</legend>
  <div>
    {#each Object.keys(options) as Value[] as option (option)}
      <label class={['button', { primary: option === value }]}>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {options[option]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4rem;
    padding: 0;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  label {
    position: relative;
    flex: 1 1 auto;
    padding: 0 0.5em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: inherit;
    /* Firefox would fill a disabled one, and hide its label. */
    background: none;
    appearance: none;
    cursor: inherit;
  }
</style>
