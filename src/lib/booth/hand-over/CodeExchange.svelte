<!-- Shows codes and scans at the same time, so that two devices held face to face bring each other up to date. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { notePresence } from '$lib/device/idle';
  import { addDialogStep } from '$lib/ui/back-step';
  import Scanner from '$lib/ui/codes/Scanner.svelte';
  import TextCodes from '$lib/ui/codes/TextCodes.svelte';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import { CodeExchange } from './code-exchange.svelte';
  import ExchangeStatus from './ExchangeStatus.svelte';

  interface Props {
    title: string;
    /** Shown until another device answers. */
    joinCode?: string;
    /** This device is joining the event in the other's codes. */
    join?: boolean;
    onclose: () => void;
  }

  let { title, joinCode, join = false, onclose }: Props = $props();

  const exchange = new CodeExchange({ join: untrack(() => join) });
  const text = $derived(exchange.text || joinCode);
  const firstStep = $derived.by(() => {
    if (joinCode)
      return 'On the other device, choose Scan join code. Then hold the two face to face.';
    if (join && !exchange.joined)
      return 'Hold this device face to face with the one that shows the join code.';
    return 'Hold the two devices face to face, so that each camera sees the other’s codes.';
  });

  onMount(() => {
    addDialogStep();
    if (!join && !joinCode) exchange.begin();
  });
</script>

<FullScreen label={title} {onclose}>
  <div class={['exchange', { showing: text }]}>
    {#if text}<TextCodes {text} />{/if}
    <div class="side stack">
      <header class="row">
        <h2 class="grow">{title}</h2>
        <button class={['button', { go: exchange.isDone }]} onclick={onclose}>Close</button>
      </header>
      <ExchangeStatus {exchange} {firstStep} />
      <Scanner
        facesUser
        otherwise={join
          ? 'Open the event pack instead.'
          : 'The other device can still read the codes here. To bring its news back, import a backup from it.'}
        onread={(read) => exchange.hear(read)}
        onsee={() => exchange.isDone || notePresence()}
      />
    </div>
  </div>
</FullScreen>

<style>
  /* Only the side scrolls, so that the code is always wholly in view. */
  .exchange {
    --code-size: calc(54 * var(--vh));
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 50rem);
    justify-content: center;
    gap: 0.6rem 1.5rem;
    height: 100%;
    padding: max(0.6rem, env(safe-area-inset-top)) 0.6rem 0.6rem;
  }
  .showing {
    --preview-height: calc(14 * var(--vh));
    grid-template-rows: auto minmax(0, 1fr);
  }
  .side {
    padding: 0.2rem;
    overflow-y: auto;
  }
  @media (orientation: landscape) {
    .showing {
      --code-size: 100%;
      --preview-height: calc(30 * var(--vh));
      grid-template: minmax(0, 1fr) / min(88 * var(--vh), 58vw) minmax(0, 24rem);
      align-items: center;
    }
    .side {
      max-height: 100%;
    }
  }
</style>
