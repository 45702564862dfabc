<script lang="ts">
  import BackLink from '$lib/event/BackLink.svelte';
  import { BAG_ART } from '$lib/riskbag/art/pieces';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import Art from '$lib/ui/Art.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP } from '$lib/ui/later-icons';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import Extra from './Extra.svelte';

  let { rules }: { rules: Ruleset } = $props();

  let areRulesOpen = $state(false);
</script>

<nav class="row">
  <BackLink />
  <span class="grow"></span>
  <button class="button" onclick={() => (areRulesOpen = true)}><Icon d={HELP} /> Rules</button>
  <LanguageSwitch />
  <MuteButton />
</nav>
<header>
  <svg viewBox="0 0 120 116" aria-hidden="true"><Art layers={BAG_ART} /></svg>
  <div>
    <h1 class="neon">Risk Bag</h1>
    <p>Draw from the bag, and stop before you bust. Be the last hacker standing.</p>
  </div>
</header>
{#if areRulesOpen}<Extra>
    {#snippet children({ RulesDialog })}<RulesDialog
        {rules}
        onclose={() => (areRulesOpen = false)}
      />{/snippet}
  </Extra>{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }
  svg {
    width: min(6rem, 27vw);
  }
  h1 {
    font-size: min(2.7rem, 12vw);
    text-transform: uppercase;
    white-space: nowrap;
  }
  p {
    color: #a8f5c9;
    font: 0.8rem/1.3 var(--mono);
  }
</style>
