<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '$lib/quest/ui/explain';
  import { currentCurrency, money } from '$lib/core/money';
  import type { Answers, ColumnChoice, Layout, Reading } from '$lib/quest/bank/statement/questions';
  import { columnAnswers, MAX_LAYOUTS } from '$lib/quest/bank/statement/questions';
  import type { ReadResult } from '$lib/quest/bank/statement/worker';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import { formatDate } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ColumnPicker from './ColumnPicker.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import { readInWorker } from './read-in-worker';

  let { file, ondone }: { file: File; ondone: () => void } = $props();

  const quest = useQuest();
  let answers = $state.raw<Answers>({});
  let columns = $state.raw<ColumnChoice>();
  let layouts = $state.raw(untrack(() => quest.profile.layouts ?? []));
  let result = $state.raw<ReadResult | null>(null);
  const hasAnswered = $derived(Object.keys(answers).length > 0);

  $effect(() => {
    result = null;
    const job = { file, answers, layouts, today: today(), currency: currentCurrency() };
    return readInWorker(job, (read) => (result = read));
  });

  function useColumns(choice: ColumnChoice): void {
    columns = choice;
    answers = { ...answers, ...columnAnswers(choice) };
  }

  function askAgain(): void {
    [answers, layouts] = [{}, []];
  }

  function finish(layout?: Layout): void {
    if (layout) {
      const others = (quest.profile.layouts ?? []).filter(({ id }) => id !== layout.id);
      quest.updateProfile({ layouts: [...others, layout].slice(-MAX_LAYOUTS) });
    }
    ondone();
  }

  function labelOf(reading: Reading): string {
    if ('cents' in reading) return money(reading.cents);
    if ('date' in reading) return formatDate(reading.date);
    if ('account' in reading)
      return reading.account ? `“${reading.account}”` : `Table ${Number(reading.answer) + 1}`;
    return `Column ${reading.column}, “${reading.heading}”`;
  }
</script>

{#if !result}
  <p role="status">Reading…</p>
{:else if 'layoutQuestion' in result}
  <ColumnPicker question={result.layoutQuestion} before={columns} onchoose={useColumns} />
{:else if 'question' in result}
  {const { question, topic, readings } = $derived(result)}
  <p role="alert">{explain(question)}</p>
  <div class="buttons">
    {#each readings as reading (reading.answer)}
      <button
        class="button primary"
        onclick={() => (answers = { ...answers, [topic]: reading.answer })}
      >
        {labelOf(reading)}
      </button>
    {/each}
  </div>
{:else}
  {#if 'statement' in result}
    {const { statement } = $derived(result)}
    <ImportPreview {statement} ondone={() => finish(statement.layout)} />
  {:else}
    <p class="problem" role="alert">{explain(result.failure)}</p>
    <small>Nothing was imported.</small>
  {/if}
  {#if hasAnswered || ('statement' in result ? result.statement.layout : result.dependsOnLayout)}
    <button class="button" onclick={askAgain}>Read the file another way</button>
  {/if}
{/if}
