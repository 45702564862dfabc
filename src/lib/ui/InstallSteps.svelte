<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import SquarePlus from '@lucide/svelte/icons/square-plus';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Install Thrifty" {onclose}>
  <ol>
    <li>Tap <Share /> <strong>Share</strong> in the browser’s menu.</li>
    <li>Choose <SquarePlus /> <strong>Add to Home Screen</strong>.</li>
    <li>Open Thrifty from the home screen once, while you are online.</li>
  </ol>
  <p class="soft">The installed app keeps its own scores, apart from the browser’s.</p>
</Dialog>

<style>
  ol {
    display: grid;
    gap: 0.7rem;
    padding-left: 1.4em;
    list-style: decimal;
  }
  li :global(svg) {
    vertical-align: text-bottom;
    color: var(--glow);
  }
</style>
