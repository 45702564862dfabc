<script lang="ts">
  import { shortEuros } from '$lib/quest/bank/euros';
  import { BOOST_PRICES, BOOSTS } from '$lib/quest/rules/tuning';
  import { BOOST_TEXT } from '$lib/quest/text';
  import AmountDialog from '$lib/quest/ui/money/AmountDialog.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ThingIcon from '$lib/quest/ui/ThingIcon.svelte';

  const quest = useQuest();
  const verb = quest.bank.id === 'demo' ? 'Save' : 'Pledge';
  let isAsking = $state(false);
</script>

<div role="group" aria-label="{verb} a little">
  {#each BOOSTS as boost (boost)}
    <button class="button go" onclick={() => quest.save(BOOST_PRICES[boost], boost)}>
      <ThingIcon thing={BOOST_TEXT[boost].thing} size="2.1rem" />
      <span>{BOOST_TEXT[boost].name}</span>
      {shortEuros(BOOST_PRICES[boost])}
    </button>
  {/each}
  <button class="button" onclick={() => (isAsking = true)}>
    <ThingIcon thing="coin" size="2.1rem" /><span>Any amount</span><i aria-hidden="true">€…</i>
  </button>
</div>
{#if isAsking}
  <AmountDialog
    title="{verb} any amount"
    action={verb}
    deal={(cents) => quest.bank.transfer(cents)}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3rem;
  }
  button.button {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.3rem 0.1rem 0.4rem;
    border: 2px solid #2b2140;
    font-size: 1.05rem;
  }
  button.go {
    box-shadow: inset 0 -0.2em #d98400;
  }
  span {
    width: min-content;
    font:
      700 0.72rem/1.05 system-ui,
      sans-serif;
  }
  i {
    font-style: normal;
  }
</style>
