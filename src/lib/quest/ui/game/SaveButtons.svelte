<script lang="ts">
  import { shortEuros } from '$lib/core/euros';
  import { BOOST_CENTS, BOOSTS } from '$lib/quest/rules/tuning';
  import { BOOST_TEXT } from '$lib/quest/text';
  import AmountDialog from '$lib/quest/ui/money/AmountDialog.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';

  const quest = useQuest();
  const TEXT = {
    demo: { group: 'Save a little', title: 'Save any amount', action: 'Save' },
    own: { group: 'Pledge a little', title: 'Pledge any amount', action: 'Pledge' }
  };
  const { group, title, action } = TEXT[quest.bank.id];
  let isAsking = $state(false);
</script>

<div role="group" aria-label={group}>
  {#each BOOSTS as boost (boost)}
    <button class="button go" onclick={() => quest.save(BOOST_CENTS[boost], boost)}>
      <QuestIcon icon={BOOST_TEXT[boost].icon} size="2.1rem" />
      <span>{BOOST_TEXT[boost].name}</span>
      {shortEuros(BOOST_CENTS[boost])}
    </button>
  {/each}
  <button class="button" onclick={() => (isAsking = true)}>
    <QuestIcon icon="coin" size="2.1rem" /><span>Any amount</span><i aria-hidden="true">€…</i>
  </button>
</div>
{#if isAsking}
  <AmountDialog
    {title}
    {action}
    write={(cents) => quest.bank.transfer(cents)}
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
  /* Large text on a phone. */
  @media (max-width: 18em) {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
