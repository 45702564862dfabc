<script lang="ts">
  import { formatNumber, plural } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { pixelsOf } from '$lib/booth/events/picture';
  import { artworkIn } from '$lib/booth/events/pixels';
  import { venue } from '$lib/event/venue.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import Breakdown from './Breakdown.svelte';
  import type { EventSummary } from './event-summary';
  import {
    calendarText,
    datesText,
    dayText,
    figuresShown,
    howItCounts,
    valueText
  } from './wording';

  interface Props {
    summary: EventSummary;
    comment: string;
    /** A sentence that says where the figures come from. */
    source: string;
  }

  let { summary, comment, source }: Props = $props();

  const MOST_PRIZES = 8;
  /** What fits inside the margins of both A4, which is narrower, and Letter, which is shorter. */
  const PAPER = { width: 700, height: 955 };

  const { logo } = $derived(look.pictures);
  const { report, prizes } = $derived(summary);
  const columns = $derived(figuresShown(summary.whyNoConsents));
  /** The last to end are the biggest, and one that is closed has more to say. */
  const listed = $derived.by(() => {
    const closedLast = [...prizes].sort((a, b) => Number(!!a.result) - Number(!!b.result));
    return prizes.filter((prize) => closedLast.slice(-MOST_PRIZES).includes(prize));
  });
  let ink = $state<string>();
  let sheet: HTMLElement;

  $effect(() => {
    let isCurrent = true;
    // A logo that cannot be read needs no card.
    if (logo)
      pixelsOf(logo).then((pixels) => isCurrent && (ink = artworkIn(pixels)?.kind), console.warn);
    return () => (isCurrent = false);
  });

  /** Many winners and a long comment make the sheet a little smaller, and never a second page. */
  function fitOnPaper(): void {
    sheet.style.width = `${PAPER.width}px`;
    sheet.style.setProperty('--fit', String(Math.min(1, PAPER.height / sheet.offsetHeight)));
    sheet.style.width = '';
  }
</script>

<svelte:window onbeforeprint={fitOnPaper} />

<article class="printed" aria-label="Report" bind:this={sheet}>
  <header>
    <div>
      <p class="kind"><bdi>{venue.title}</bdi> · Event report</p>
      <h2><bdi>{venue.settings?.name}</bdi></h2>
      <p>{datesText(report.byDay.map(({ key }) => key))}</p>
    </div>
    {#if logo}<img class={ink} src={logo} alt="" />{/if}
  </header>

  <dl>
    {#each columns as { name, value, meaning } (name)}
      <div>
        <dt>{name}</dt>
        <dd class="display">{valueText(value(report.total))}</dd>
        <dd class="note">{meaning(report.total)}</dd>
      </div>
    {/each}
  </dl>

  {#if report.total.plays > 0}
    <Breakdown
      title="By day"
      parts={report.byDay}
      {columns}
      nameOf={dayText}
      others={(count) => plural(count, ['# other day', '# other days'])}
    />
    <Breakdown
      title="By device"
      parts={report.byDevice}
      {columns}
      others={(count) => plural(count, ['# other device', '# other devices'])}
    />
  {/if}

  {#if prizes.length > 0}
    <section>
      <h3>Winners</h3>
      <div class="prizes">
        {#each listed as { prize: { id, name }, result, winners } (id)}
          <div>
            <h4><bdi>{name}</bdi></h4>
            <ul aria-label="Winners of {name}">
              {#each winners as { place, run }, at (at)}
                <li>
                  <b>{place ? `#${place}` : /* @wc-context: lottery */ 'Draw'}</b>
                  {#if run && !run.erased}
                    <bdi>{run.hidden ? 'Name withheld' : shownName(run.name)}</bdi>
                    <span>{place ? formatNumber(run.score) : ''}</span>
                  {:else}
                    {run ? 'An erased player' : 'A run that has not arrived here'}
                  {/if}
                </li>
              {:else}
                <li class="note">{result ? 'Nobody won it.' : 'It is not decided yet.'}</li>
              {/each}
            </ul>
          </div>
        {/each}
      </div>
      {#if prizes.length > MOST_PRIZES}
        <p class="note">
          These are {MOST_PRIZES} of the {prizes.length} prizes. The workbook lists every winner.
        </p>
      {/if}
    </section>
  {/if}

  {#if comment.trim()}
    <section>
      <h3>Comment</h3>
      <p class="comment" dir="auto">{comment.trim()}</p>
    </section>
  {/if}

  <footer class="note">{howItCounts()} {calendarText(summary.calendar)} {source}</footer>
</article>

<style>
  article {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding-bottom: 14px;
    overflow: hidden;
    border-radius: 10px;
    background: #fff;
    color: #141a26;
    font-size: 13px;
    line-height: 1.3;
  }
  article > :global(:not(header)) {
    margin-inline: 18px;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    padding: 16px 18px;
    border-bottom: 4px solid var(--glow);
    background: linear-gradient(110deg, var(--deep) 45%, var(--primary));
    color: #fff;
  }
  .kind {
    font-weight: 600;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  h2 {
    margin: 2px 0;
    font-size: clamp(20px, 4.2cqw, 30px);
    line-height: 1.1;
  }
  img {
    max-width: 30%;
    max-height: 64px;
  }
  .darkInk {
    padding: 8px;
    border-radius: 8px;
    background: #fff;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  dl > div {
    padding: 8px 10px;
    border-radius: 8px;
    background: #f0f3f8;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  dt {
    font-weight: 700;
  }
  .display {
    color: var(--deep);
    font-size: 30px;
    line-height: 1.15;
  }
  .note {
    color: #444e61;
    font-size: 12px;
  }
  h3 {
    margin-bottom: 4px;
    border-bottom: 2px solid var(--primary);
    color: var(--deep);
    font-size: 15px;
  }
  h4 {
    margin: 0;
  }
  .prizes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 6px 18px;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }
  li b {
    flex: none;
    color: var(--deep);
  }
  li span {
    flex: none;
    margin-left: auto;
  }
  .comment {
    white-space: pre-line;
  }
  @container (min-width: 560px) {
    dl {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
  @media print {
    article {
      zoom: var(--fit, 1);
    }
  }
</style>
