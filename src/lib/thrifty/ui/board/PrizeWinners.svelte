<!-- The boards rank runs that could not win, so each prize says for itself who leads or has won. -->
<script lang="ts">
  import { LivePrizes } from '$lib/thrifty/runs/live-prizes.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { whyNotForPrize } from '$lib/thrifty/boards/eligibility';
  import { isListed } from '$lib/thrifty/boards/standings';
  import { nameKeyOf, type PrizeStanding } from '$lib/thrifty/record/standing';
  import { hourOf, howToClaim } from '$lib/thrifty/ui/prize-words';

  let { ownRunId }: { ownRunId?: string } = $props();

  /** More would push the board off a phone's screen. */
  const MOST_CLOSED = 2;
  const prizes = new LivePrizes();
  const own = $derived(
    prizes.runs.all?.find((run) => run.id === ownRunId && run.name && isListed(run))
  );
  const closed = $derived(
    prizes.all
      .map((one) => ({ ...one, winners: one.winners.filter(({ run }) => run && isListed(run)) }))
      .filter(({ winners }) => winners.length > 0)
      .sort((a, b) => (b.result?.closedAt ?? 0) - (a.result?.closedAt ?? 0))
  );

  const isPassedOver = $derived(
    !!own &&
      venue.settings?.onePrizeEach !== false &&
      closed.some(({ winners }) =>
        winners.some(({ run }) => run && nameKeyOf(run) === nameKeyOf(own))
      )
  );

  function placeText({ prize, result, line }: PrizeStanding): string {
    if (!own || result || whyNotForPrize(own, prize)) return '';
    const row = line.find(({ run }) => nameKeyOf(run) === nameKeyOf(own));
    if (!row)
      return isPassedOver
        ? `${own.name} has won a prize already, so cannot also win ${prize.name}.`
        : '';
    const place = prize.until
      ? `You are #${row.place} of ${line.length} for ${prize.name}, which ends at ${hourOf(prize, 'until', Date.now())}.`
      : `You are #${row.place} of ${line.length} for ${prize.name}.`;
    return prize.finalists ? [place, `The top ${prize.finalists} play a final.`].join(' ') : place;
  }
</script>

{#snippet winnersOf({ prize, winners }: PrizeStanding)}
  <div>
    <span class="label">Winners of <bdi>{prize.name}</bdi></span>
    <ul aria-label="Winners">
      {#each winners as { place, run } (place)}
        <li>
          <b>{place ? `#${place}` : /* @wc-context: won in a prize draw */ 'Draw'}</b>
          <bdi>{run?.name}</bdi>
        </li>
      {/each}
    </ul>
  </div>
{/snippet}

{#each prizes.all.map(placeText).filter(Boolean) as text, at (at)}<p>{text}</p>{/each}
{#each closed.slice(0, MOST_CLOSED) as standing (standing.prize.id)}{@render winnersOf(
    standing
  )}{/each}
{#if closed.length > MOST_CLOSED}
  <details>
    <summary>Earlier winners</summary>
    {#each closed.slice(MOST_CLOSED) as standing (standing.prize.id)}{@render winnersOf(
        standing
      )}{/each}
  </details>
{/if}
{#if closed.length > 0}<p class="soft">{howToClaim(venue.settings)}</p>{/if}

<style>
  p,
  summary {
    text-align: center;
  }

  summary {
    line-height: 44px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  b {
    color: var(--gold);
  }
</style>
