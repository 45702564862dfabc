<script lang="ts">
  import { MoneyError } from '$lib/quest/bank/euros';
  import type { OwnSavings } from '$lib/quest/bank/own-savings';
  import { Doubt, type Answers } from '$lib/quest/bank/statement/doubts';
  import { readStatement, type Statement } from '$lib/quest/bank/statement/read';
  import { checkStatementSize } from '$lib/quest/bank/statement/table';
  import { problemOf } from '$lib/quest/ui/problem';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Preview from './Preview.svelte';

  let { file, bank, onclose }: { file: File; bank: OwnSavings; onclose: () => void } = $props();

  let answers = $state.raw<Answers>({});

  async function read(given: Answers): Promise<Statement> {
    checkStatementSize(file.size);
    // Unlike `file.text()`, a reader follows the byte order mark of a spreadsheet's "Unicode text".
    const text = await new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => reject(new MoneyError('This file could not be read.'));
      reader.readAsText(file);
    });
    return readStatement(text, given);
  }
</script>

<Dialog title="Import statement" {onclose}>
  {#await read(answers)}
    <p role="status">Reading…</p>
  {:then statement}
    <Preview {statement} {bank} ondone={onclose} />
  {:catch error}
    {#if error instanceof Doubt}
      <p role="alert">{error.message}</p>
      <div class="buttons">
        {#each error.choices as [answer, label] (answer)}
          <button
            class="button primary"
            onclick={() => (answers = { ...answers, [error.topic]: answer })}
          >
            {label}
          </button>
        {/each}
      </div>
    {:else}
      <p class="problem" role="alert">{problemOf(error)}</p>
      <small>Nothing was imported.</small>
    {/if}
  {/await}
</Dialog>
