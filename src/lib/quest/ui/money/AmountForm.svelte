<script lang="ts">
  import { money } from '$lib/core/money';
  import { readTypedAmount } from '$lib/quest/bank/amounts';
  import { explainFailure } from '$lib/quest/ui/explain-failure';

  interface Props {
    label: string;
    action: string;
    /** What an empty field stands for, if it may be left empty. */
    ifEmpty?: number;
    isFocused?: boolean;
    typed?: string;
    /** What it throws is shown under the field. */
    onamount: (cents: number) => unknown;
  }

  let {
    label,
    action,
    ifEmpty,
    isFocused = false,
    typed = $bindable(''),
    onamount
  }: Props = $props();

  const id = $props.id();
  let readings = $state.raw<number[]>([]);
  let problem = $state('');
  let isBusy = false;

  async function accept(read: () => number[]): Promise<void> {
    if (isBusy) return;
    [isBusy, problem] = [true, ''];
    try {
      readings = read();
      if (readings.length === 1) await onamount(readings[0]);
    } catch (error) {
      problem = explainFailure(error);
    }
    isBusy = false;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void accept(() =>
      !typed.trim() && ifEmpty !== undefined ? [ifEmpty] : readTypedAmount(typed)
    );
  }
</script>

<form class="stack" onsubmit={submit}>
  <div>
    <label for={id}>{label}</label>
    <input
      {id}
      class="field"
      inputmode="decimal"
      autocomplete="off"
      placeholder={money(0)}
      aria-invalid={!!problem}
      bind:value={typed}
      oninput={() => ([readings, problem] = [[], ''])}
      {@attach (field) => void (isFocused && queueMicrotask(() => field.focus()))}
    />
  </div>
  <button class="button go">{action}</button>
  <!-- Below the button, so that the second half of a double tap does not choose a reading. -->
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if readings.length > 1}
    <p role="alert">“{typed.trim()}” can be read in two ways. Which amount do you mean?</p>
    <div class="buttons">
      {#each readings as cents (cents)}
        <button type="button" class="button primary" onclick={() => accept(() => [cents])}>
          {money(cents)}
        </button>
      {/each}
    </div>
  {/if}
</form>

<style>
  label {
    font-weight: 600;
  }
  input {
    margin-top: 0.2rem;
    font-size: 1.3rem;
  }
</style>
