<script lang="ts">
  interface Props {
    label: string;
    options: [value: string, name: string][];
    value: string;
    onchange: (value: string) => void;
  }

  let { label, options, value, onchange }: Props = $props();
</script>

<select
  class="field display"
  aria-label={label}
  onchange={(event) => onchange(event.currentTarget.value)}
>
  {#each options as [option, name] (option)}
    <option {@attach (element) => void (element.selected = option === value)} value={option}>
      {name}
    </option>
  {/each}
</select>

<style>
  select {
    font-family: var(--display);
    font-weight: 800;
    text-overflow: ellipsis;
  }
</style>
