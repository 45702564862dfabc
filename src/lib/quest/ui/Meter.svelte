<script lang="ts">
  interface Props {
    label: string;
    value: number;
    max: number;
    colour?: string;
  }

  let { label, value, max, colour = 'var(--primary)' }: Props = $props();
  const share = $derived(Math.max(0, Math.min(1, value / max)));
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
  <i style:background={colour} style:transform="scaleX({share})"></i>
</div>

<style>
  div {
    height: 0.7rem;
    border: 2px solid #2b2140;
    border-radius: 1rem;
    background: #fff;
    overflow: hidden;
  }
  i {
    display: block;
    height: 100%;
    transform-origin: left;
    transition: transform 0.25s;
  }
</style>
