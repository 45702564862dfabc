<script lang="ts">
  let { d }: { d: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>

<style>
  svg {
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
