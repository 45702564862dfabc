<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#key text}<p role="note">{text}</p>{/key}

<style>
  p {
    display: grid;
    align-items: center;
    min-height: var(--lesson-height, 2.3rem);
    padding: 0 0.4rem;
    border-radius: 0.45rem;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    animation: pop-in 0.3s var(--spring);
  }
</style>
