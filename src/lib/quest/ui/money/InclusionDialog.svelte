<script lang="ts">
  import { money } from '$lib/core/money';
  import type { Question } from '$lib/quest/bank/reconcile';
  import type { BankBalance, Inclusions } from '$lib/quest/bank/record';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import InclusionQuestions from './InclusionQuestions.svelte';

  interface Props {
    title: string;
    balance: BankBalance;
    questions: Question[];
    /** What the savings account will show with these answers. */
    savedAfter: (answers: Inclusions) => number;
    write: (answers: Inclusions) => Promise<void>;
    onclose: () => void;
  }

  let { title, balance, questions, savedAfter, write, onclose }: Props = $props();

  const quest = useQuest();
  let answers = $state.raw<Inclusions>({});
  let problem = $state('');
  const isAnswered = $derived(
    questions.every(({ amount, guess }) => (answers[amount.index] ?? guess) !== undefined)
  );
  const isChanged = $derived(
    questions.some(({ amount, guess }) => (answers[amount.index] ?? guess) !== guess)
  );

  function confirm(): void {
    quest
      .transact(title, () => write(answers))
      .then(onclose, (error) => (problem = explainFailure(error)));
  }
</script>

<Dialog {title} {onclose}>
  <InclusionQuestions {balance} {questions} bind:answers />
  <p role="status">
    {#if isAnswered}Your savings account will show <b>{money(savedAfter(answers))}</b>.
    {:else}What the balance already includes is not added again.{/if}
  </p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="button go" disabled={!isAnswered || !isChanged} onclick={confirm}>Confirm</button>
</Dialog>
