<script lang="ts">
  import { colourOf } from '$lib/riskbag/art/avatars';
  import { lookOf } from '$lib/riskbag/rules/match';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { logLine } from '$lib/riskbag/text/log';

  let { view }: { view: MatchView } = $props();

  let isFollowing = true;

  /** Only the log moves: `scrollIntoView` would take the page with it. */
  function follow(log: HTMLElement): void {
    void view.log;
    if (isFollowing) log.scrollTop = log.scrollHeight;
  }
</script>

<!-- A keyboard can only scroll what it can reach. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  role="log"
  aria-label="Match log"
  tabindex="0"
  onscroll={({ currentTarget: log }) =>
    (isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < 60)}
  {@attach follow}
>
  {#each view.log as entry (entry.id)}
    <p
      class={entry.type}
      style:--seat={'seat' in entry ? colourOf(lookOf(view.seats, entry.seat)) : undefined}
    >
      {logLine(entry, view.seats)}
    </p>
  {/each}
</div>

<style>
  div {
    height: 100%;
    padding: 0.25rem 0.5rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    contain: strict;
    border: 1px solid #4dff9a55;
    border-radius: 0.4rem;
    background: #020806;
    color: #a8f5c9;
    font: 0.74rem/1.3 var(--mono);
    outline-offset: -3px;
  }
  p {
    padding-left: 1.2em;
    text-indent: -1.2em;
  }
  p::before {
    content: '> ' / '';
    color: var(--seat, var(--neon));
  }
  .round,
  .market {
    color: var(--gold);
  }
  .bust,
  .damaged,
  .out {
    color: #ff8fa3;
  }
  .used {
    color: #fff;
  }
</style>
