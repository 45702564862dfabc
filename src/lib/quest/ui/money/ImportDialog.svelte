<script lang="ts">
  import { AppError, fail, problem } from '$lib/core/errors/error';
  import { euros } from '$lib/core/euros';
  import {
    AmbiguousStatement,
    type Answers,
    type Reading
  } from '$lib/quest/bank/statement/questions';
  import type { Statement } from '$lib/quest/bank/statement/read';
  import { formatDate } from '$lib/quest/text';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ImportPreview from './ImportPreview.svelte';

  let { file, onclose }: { file: File; onclose: () => void } = $props();

  let answers = $state.raw<Answers>({});

  async function read(given: Answers): Promise<Statement> {
    // The reader is loaded only now, because most players never import a statement.
    const { checkStatementSize, readStatement } =
      await import('$lib/quest/bank/statement/read').catch(() => fail('statement.readerNotLoaded'));
    checkStatementSize(file.size);
    // Unlike `file.text()`, a reader follows the byte order mark of a spreadsheet's "Unicode text".
    const text = await new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => reject(new AppError(problem('file.unreadable')));
      reader.readAsText(file);
    });
    return readStatement(text, given);
  }

  function labelOf(reading: Reading): string {
    if ('cents' in reading) return euros(reading.cents);
    if ('date' in reading) return formatDate(reading.date);
    if ('account' in reading) return `“${reading.account}”`;
    return `Column ${reading.column}, “${reading.heading}”`;
  }
</script>

<Dialog title="Import statement" {onclose}>
  {#await read(answers)}
    <p role="status">Reading…</p>
  {:then statement}
    <ImportPreview {statement} ondone={onclose} />
  {:catch error}
    {#if error instanceof AmbiguousStatement}
      <p role="alert">{explainFailure(error)}</p>
      <div class="buttons">
        {#each error.readings as reading (reading.answer)}
          <button
            class="button primary"
            onclick={() => (answers = { ...answers, [error.topic]: reading.answer })}
          >
            {labelOf(reading)}
          </button>
        {/each}
      </div>
    {:else}
      <p class="problem" role="alert">{explainFailure(error)}</p>
      <small>Nothing was imported.</small>
    {/if}
  {/await}
</Dialog>
