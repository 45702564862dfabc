<script lang="ts">
  import { fail } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import Icon from '$lib/ui/Icon.svelte';
  import { SCAN } from '$lib/ui/later-icons';
  import { FrameCollector } from './collector';
  import { framesIn, readFrame } from './frames';
  import type ScannerType from './Scanner.svelte';

  interface Props {
    label: string;
    /** The name of the button that reads what was typed. */
    action: string;
    /** Gets the text in a cycle of codes, or else what was read. What it throws is shown. */
    onread: (text: string) => unknown;
    facesUser?: boolean;
  }

  let { label, action, onread, facesUser }: Props = $props();

  const MAX_TYPED = 1_000_000;
  const collector = new FrameCollector();
  let field: HTMLInputElement;
  let Scanner = $state.raw<typeof ScannerType | null>(null);
  let problem = $state('');
  let partial = $state('');

  async function attempt(work: () => unknown): Promise<void> {
    problem = partial = '';
    try {
      await work();
    } catch (error) {
      problem = explain(error);
    }
  }

  function readTyped(typed: string): unknown {
    if (!typed.trim()) fail('code.empty');
    if (typed.length > MAX_TYPED) fail('code.tooLong');
    const frames = framesIn(typed);
    if (frames.length === 0) return onread(typed);
    for (const frame of frames) {
      const text = collector.add(readFrame(frame));
      if (text !== null) return onread(text);
    }
    const { count, total } = collector.progress;
    partial = `That is ${count} of ${total} codes. Enter the rest.`;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = field.value;
    // A scanner types its next code straight after this one.
    field.value = '';
    void attempt(() => readTyped(typed));
  }

  async function startCamera(): Promise<void> {
    Scanner = (await import('./Scanner.svelte')).default;
  }

  function scanned(text: string): void {
    Scanner = null;
    void attempt(() => onread(text));
  }

  /** A handheld scanner is a keyboard, and does not click the box first. */
  function catchTyping({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const isElsewhere = (target as Element).closest?.('input, textarea, select');
    if (/^\w$/.test(key) && !isElsewhere && !ctrlKey && !metaKey) field.focus();
  }
</script>

<svelte:window onkeydown={catchTyping} />

{#if Scanner}
  <Scanner
    onread={scanned}
    onclose={() => (Scanner = null)}
    otherwise="You can also paste the code below."
    takesAnyCode
    {facesUser}
  />
{:else}
  <button class="button primary" onclick={() => attempt(startCamera)}>
    <Icon d={SCAN} /> Scan with the camera
  </button>
{/if}
<form onsubmit={submit}>
  <input
    class="field"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:this={field}
  />
  <button class="button">{action}</button>
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if partial}<p role="status">{partial}</p>{/if}

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  input {
    flex: 1 1 9em;
  }
  input::placeholder {
    color: #9aabc9;
  }
</style>
