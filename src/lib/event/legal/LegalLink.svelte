<!-- Opens the legal pages over the screen, so that nothing typed there is lost and a booth is not left. -->
<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';

  let { isCompact = false, disabled = false }: { isCompact?: boolean; disabled?: boolean } =
    $props();

  const SHIELD = 'M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6z';
  let isOpen = $state(false);
</script>

<button type="button" class={{ compact: isCompact }} {disabled} onclick={() => (isOpen = true)}>
  <Icon d={SHIELD} />
  {isCompact ? 'Privacy' : 'Privacy and terms'}
</button>

{#if isOpen}
  <Dialog title="Privacy and terms" wide onclose={() => (isOpen = false)}>
    {#await import('./LegalPages.svelte') then { default: LegalPages }}
      <LegalPages />
    {:catch}
      <p role="alert">These pages could not be loaded. Check the connection, and try again.</p>
    {/await}
  </Dialog>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-size: max(12px, 0.9rem);
    text-decoration: underline;
    cursor: pointer;
  }
  .compact {
    flex-direction: column;
    gap: 0.1em;
    font-size: max(12px, 0.7rem);
  }
</style>
