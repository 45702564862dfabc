<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import LegalLink from '$lib/event/legal/LegalLink.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { dailyText, type DailyResult } from '$lib/thrifty/progress/daily';
  import { linkFragment } from '$lib/thrifty/rules/replay/link';
  import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
  import Choice from '$lib/ui/Choice.svelte';
  import CyclingCode from '$lib/ui/codes/CyclingCode.svelte';
  import { EASY_CODES, toFrames } from '$lib/ui/codes/frames';
  import CopyText from '$lib/ui/CopyText.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { cameFromEvent, homeAddress } from './links';
  import SharePicture from './SharePicture.svelte';

  interface Props {
    replay: string;
    name: string;
    canHandIn: boolean;
    daily: DailyResult | null;
    onclose: () => void;
  }

  let { replay, name, canHandIn, daily, onclose }: Props = $props();

  /** A phone's own camera still reads one code of this length from another screen. */
  const LONGEST_LINK_CODE = 1000;

  // A booth's tablet sends nothing, so a visitor takes the run away by its code.
  const { letsPlayerLeave } = venue.policy;
  const ways: Record<string, string> = $derived({
    picture: 'Picture',
    code: 'QR code',
    ...(canHandIn && cameFromEvent() && { booth: 'Hand in' })
  });
  let way = $state(letsPlayerLeave ? 'picture' : 'code');
  let typed = $state(untrack(() => name));

  const game = $derived(verifyReplay(replay));
  const problem = $derived(nameProblem(tidyName(typed)));
  const signedAs = $derived(problem ? '' : tidyName(typed));
  const fragment = $derived(linkFragment(replay, signedAs));
  const frames = $derived(toFrames(fragment, EASY_CODES.bytes));
  const link = $derived(`${homeAddress()}watch/#${fragment}`);
</script>

<Dialog title="Share this run" {onclose}>
  <div class="share">
    {#if letsPlayerLeave}
      <Choice
        legend="Share by"
        hideLegend
        options={ways}
        value={way}
        onchange={(chosen) => (way = chosen)}
      />
    {/if}
    <div>
      <input
        class="field"
        aria-label="Name on it"
        aria-invalid={problem !== null}
        placeholder="Name on it"
        autocomplete="off"
        dir="auto"
        value={typed}
        oninput={(event) => (typed = event.currentTarget.value)}
      />
      <small class="problem" aria-live="polite">{problem && explain(problem)}</small>
    </div>
    {#if way === 'picture'}
      <SharePicture
        {game}
        name={signedAs}
        {daily}
        message={[`Can you beat my game of ${venue.title}?`, link].join(' ')}
      />
      <CopyText label="Challenge link" text={link} action="Share link" shares />
      {#if daily}
        <CopyText
          label="Your grid"
          text={`${dailyText(daily)}\n${homeAddress()}`}
          action="Share grid"
          shares
        />
      {/if}
    {:else if way === 'booth'}
      <CyclingCode {frames} />
      <p class="soft">
        At the booth, choose “Hand in a run” and show this to its camera. It goes on the Practice
        board.
      </p>
      <CopyText label="Hand-in code" text={frames.join(' ')} action="Copy code" />
    {:else if link.length <= LONGEST_LINK_CODE}
      <div class="code"><QrCode text={link} label="Challenge QR code" correction="low" /></div>
      <p class="soft">Scan this with a phone to watch the run and race it.</p>
    {:else}
      <CyclingCode {frames} />
      <p class="soft">
        This run is long, so scan it from inside {venue.title}: choose “Menu”, then “Open a link”.
      </p>
    {/if}
  </div>
  <LegalLink />
</Dialog>

<style>
  .share {
    --code-size: max(9rem, 42 * var(--vh));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  input::placeholder {
    color: #9aabc9;
  }
  .code {
    width: min(100%, var(--code-size));
    margin: auto;
  }
</style>
