<script lang="ts">
  import { euros, meaningsOf } from '$lib/quest/bank/euros';
  import { problemOf } from '$lib/quest/ui/problem';

  interface Props {
    label: string;
    action: string;
    /** What an empty field stands for, if it may be left empty. */
    ifEmpty?: number;
    isFocused?: boolean;
    /** What it throws is shown under the field. */
    onamount: (cents: number) => unknown;
  }

  let { label, action, ifEmpty, isFocused = false, onamount }: Props = $props();

  const id = $props.id();
  let typed = $state('');
  let meanings = $state.raw<number[]>([]);
  let problem = $state('');
  let isBusy = false;

  async function take(read: () => number[]): Promise<void> {
    if (isBusy) return;
    [isBusy, problem] = [true, ''];
    try {
      meanings = read();
      if (meanings.length === 1) await onamount(meanings[0]);
    } catch (error) {
      problem = problemOf(error);
    }
    isBusy = false;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void take(() => (!typed.trim() && ifEmpty !== undefined ? [ifEmpty] : meaningsOf(typed)));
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
      placeholder="€0.00"
      aria-invalid={!!problem}
      bind:value={typed}
      oninput={() => ([meanings, problem] = [[], ''])}
      {@attach (field) => void (isFocused && queueMicrotask(() => field.focus()))}
    />
  </div>
  <button class="button go">{action}</button>
  <!-- Below the button, so that the second half of a double tap picks no meaning. -->
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if meanings.length > 1}
    <p role="alert">“{typed.trim()}” could mean two things. Which is it?</p>
    <div class="buttons">
      {#each meanings as cents (cents)}
        <button type="button" class="button primary" onclick={() => take(() => [cents])}>
          {euros(cents)}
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
