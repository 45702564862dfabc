<script lang="ts">
  import Icon from './Icon.svelte';
  import { ADD, SHARE } from './later-icons';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Install the app" {onclose}>
  <ol>
    <li>Tap <Icon d={SHARE} /> <strong>Share</strong> in the browser’s menu.</li>
    <li>Choose <Icon d={ADD} /> <strong>Add to Home Screen</strong>.</li>
    <li>Open the app from the home screen once, while you are online.</li>
  </ol>
  <p class="soft">The installed app has its own scores. It cannot see the ones in the browser.</p>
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
