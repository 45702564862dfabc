<script lang="ts">
  import type { HTMLInputTypeAttribute } from 'svelte/elements';
  import { plainDigits } from '$lib/core/digits';
  import { formatNumber } from '$lib/core/format';

  interface Props {
    label: string;
    value: string | number;
    /** Called with each valid value: as it is typed when `live`, otherwise when the field is left. */
    onchange: (value: string) => unknown;
    type?: HTMLInputTypeAttribute | 'textarea';
    /** Values and their names, for a drop-down list. */
    options?: [value: string, name: string][];
    help?: string;
    placeholder?: string;
    maxlength?: number;
    min?: number;
    max?: number;
    required?: boolean;
    live?: boolean;
  }

  let {
    label,
    value,
    onchange,
    type = 'text',
    options,
    help,
    placeholder,
    maxlength,
    min = 0,
    max = Infinity,
    required,
    live
  }: Props = $props();

  const id = $props.id();
  const helpId = $derived(help && `${id}-help`);
  let problem = $state('');

  /** A browser's own number field drops the digits of other scripts, so this one is a text field. */
  const isNumber = $derived(type === 'number');

  function commitNumber(typed: string): void {
    const digits = plainDigits(typed).trim();
    const isValid = /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max;
    problem = isValid
      ? ''
      : `Give a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`;
    if (isValid) onchange(digits);
  }

  function commit({ currentTarget }: Event): void {
    const field = currentTarget as HTMLInputElement;
    if (isNumber) return commitNumber(field.value);
    // A date without a time reads as empty, which would be saved as no limit at all.
    const isHalfTyped = field.validity.badInput && type === 'datetime-local';
    problem = isHalfTyped
      ? 'Give both a date and a time, or clear the field.'
      : field.validationMessage;
    if (!problem) onchange(field.value);
  }

  /** A half-typed date fires no change when it is cleared again, so its warning would stay. */
  function leave(event: FocusEvent): void {
    if (problem || (event.currentTarget as HTMLInputElement).validity.badInput) commit(event);
  }
</script>

<div>
  <label for={id}>{label}</label>
  {#if options}
    <select
      {id}
      class="field"
      aria-describedby={helpId}
      onchange={commit}
      {@attach (select) => void (select.value = String(value))}
    >
      {#each options as [option, name] (option)}
        <option value={option}>{name}</option>
      {/each}
    </select>
  {:else if type === 'textarea'}
    <textarea
      {id}
      class="field"
      rows="3"
      aria-describedby={helpId}
      {value}
      {maxlength}
      {placeholder}
      {required}
      onchange={commit}></textarea>
  {:else}
    <input
      {id}
      class="field"
      aria-describedby={helpId}
      aria-invalid={!!problem}
      type={isNumber ? 'text' : type}
      inputmode={isNumber ? 'numeric' : undefined}
      {value}
      {placeholder}
      {maxlength}
      autocomplete="off"
      required={required || isNumber}
      oninput={live ? commit : undefined}
      onchange={live ? undefined : commit}
      onblur={leave}
    />
  {/if}
  {#if problem}<small class="problem" role="alert">{['Not saved.', problem].join(' ')}</small>{/if}
  {#if help}<small id={helpId} class="soft">{help}</small>{/if}
</div>

<style>
  label {
    display: block;
    margin-bottom: 0.2rem;
    font-weight: 600;
  }
  [type='color'] {
    padding: 0.2rem;
  }
</style>
