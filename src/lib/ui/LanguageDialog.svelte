<script lang="ts">
  import { currentLanguage, LANGUAGE_IDS, LANGUAGES, type Language } from '$lib/core/language';
  import { showLanguage } from '$lib/device/catalogues.svelte';
  import { preferences } from '$lib/device/preferences';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let hasFailed = $state(false);

  async function choose(language: Language): Promise<void> {
    try {
      await showLanguage(language);
    } catch {
      hasFailed = true;
      return;
    }
    // A later tap may have overtaken this one.
    if (language !== currentLanguage()) return;
    preferences.update({ language });
    onclose();
  }
</script>

<Dialog title="Language" {onclose}>
  <div>
    {#each LANGUAGE_IDS as language (language)}
      {const isShown = $derived(language === currentLanguage())}
      <button
        class={['button', { primary: isShown }]}
        lang={language}
        aria-pressed={isShown}
        onclick={() => choose(language)}
      >
        {LANGUAGES[language].name}
      </button>
    {/each}
  </div>
  {#if hasFailed}
    <p role="alert">That language is not on this device yet. Go online, and try again.</p>
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
</style>
