<script lang="ts">
  import type { ColumnChoice, LayoutQuestion } from '$lib/quest/bank/statement/questions';

  interface Props {
    question: LayoutQuestion;
    /** What the player chose last, if they came back to change it. */
    before?: ColumnChoice;
    onchoose: (choice: ColumnChoice) => void;
  }

  let { question, before, onchoose }: Props = $props();

  const roles = ['date', 'amount', 'moneyOut', 'balance'] as const;
  let choice = $derived(before ?? question.guess);
  const roleNames = $derived({
    date: 'Date',
    amount: choice.moneyOut >= 0 ? 'Money in' : 'Amount',
    moneyOut: 'Money out',
    balance: /* @wc-context: of an account */ 'Balance'
  });
  const { header, rows } = $derived(question);
  const columns = $derived(
    header
      .map((heading, at) => ({ at, heading, texts: rows.map((cells) => cells[at]) }))
      .filter(({ texts }) => texts.some(Boolean))
  );
  const isComplete = $derived(choice.date >= 0 && choice.amount >= 0);

  /** A column has one role, and a role has one column. */
  function assign(at: number, chosen: string): void {
    const kept = (role: keyof ColumnChoice): number => (choice[role] === at ? -1 : choice[role]);
    choice = Object.fromEntries(
      roles.map((role) => [role, role === chosen ? at : kept(role)])
    ) as ColumnChoice;
  }
</script>

<p><b>Which columns hold the date, the amount and the balance?</b></p>
<ul aria-label="Columns">
  {#each columns as { at, heading, texts } (at)}
    {const role = $derived(roles.find((one) => choice[one] === at) ?? '')}
    {const name = $derived(heading || `Column ${at + 1}`)}
    <li class={['row', { isChosen: role }]}>
      <p class="grow">
        <b>{name}</b>
        {#each texts.filter(Boolean) as text, row (row)}<small>{text}</small>{/each}
      </p>
      <select
        class="field"
        aria-label={name}
        value={role}
        onchange={({ currentTarget }) => assign(at, currentTarget.value)}
      >
        <option value="">Not used</option>
        {#each roles as one (one)}
          <option value={one}>
            {roleNames[one]}
          </option>
        {/each}
      </select>
    </li>
  {/each}
</ul>
<small>
  {isComplete
    ? 'After the import, the app remembers these columns for files like this one.'
    : 'Choose one column for the date and one for the amount.'}
</small>
<button class="button go" disabled={!isComplete} onclick={() => onchoose(choice)}>
  Use these columns
</button>

<style>
  li {
    padding: 0.3rem 0.4rem;
    border-top: 1px solid var(--line);
  }
  .isChosen {
    background: var(--wash);
  }
  li p {
    flex-basis: 4rem;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  li small {
    display: block;
  }
  select {
    flex: none;
    width: auto;
    max-width: 100%;
  }
</style>
