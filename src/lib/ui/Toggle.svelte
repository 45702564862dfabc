<script lang="ts">
  interface Props {
    label: string;
    help?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, help, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<label>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={help && `${id}-help`}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span>
    <span id="{id}-label">{label}</span>
    {#if help}<small id="{id}-help" class="soft">{help}</small>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: var(--target);
    padding: 0.35rem 0;
    cursor: pointer;
  }
  small {
    display: block;
  }
  input {
    flex: none;
    width: 2.7rem;
    height: 1.55rem;
    border: 2px solid #7f93b8;
    border-radius: 1rem;
    background: radial-gradient(circle, #fff 0.48rem, #0000 0.52rem) 0 / 1.4rem no-repeat var(--ink);
    appearance: none;
    /* High contrast would erase the knob, which is a background. */
    forced-color-adjust: none;
    cursor: inherit;
    transition: background-position 0.15s;
  }
  input:checked {
    border-color: var(--glow);
    background-color: var(--primary);
    background-position: 100%;
  }
</style>
