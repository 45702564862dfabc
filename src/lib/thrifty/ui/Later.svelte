<!-- Shows a component that is not in the first load, once it has arrived. -->
<script lang="ts" generics="Name extends keyof Parts">
  import type { Component, ComponentProps } from 'svelte';
  import { partLoader, type Parts } from './part-loader.svelte';

  type PartProps = ComponentProps<Parts[Name]>;
  /** Svelte types a component without props as one that refuses every key, `part` included. */
  type Props = { part: Name } & (PartProps extends Record<string, never> ? unknown : PartProps);

  let { part, ...props }: Props = $props();

  const Part = $derived(partLoader.parts[part] as Component | undefined);
</script>

<Part {...props} />
