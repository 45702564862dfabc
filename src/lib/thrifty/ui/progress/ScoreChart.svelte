<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { locale } from '$lib/core/language';
  import type { PlayedGame } from '$lib/thrifty/progress/progress';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';

  let { games }: { games: PlayedGame[] } = $props();

  const MOST_SHOWN = 40;
  const FORM_OVER = 5;
  const PLOT = { left: 58, right: 312, top: 10, bottom: 132 };

  const shown = $derived(games.slice(-MOST_SHOWN));
  const highest = $derived(Math.max(1, ...shown.map(({ score }) => score)));
  const best = $derived(
    rulesetById(games[0].ruleset).best === 'lowest'
      ? Math.min(...shown.map(({ score }) => score))
      : highest
  );
  const step = $derived(
    [1, 2, 5, 10, 20, 50, 100, 500].map((k) => k * 1000).find((one) => one * 4 >= highest) ??
      highest
  );
  const lines = $derived(
    Array.from({ length: Math.ceil(highest / step) + 1 }, (_, at) => at * step)
  );
  const width = $derived((PLOT.right - PLOT.left) / Math.max(shown.length, 8));
  const xOf = (at: number): number => PLOT.left + (at + 0.5) * width;
  const yOf = (score: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / lines[lines.length - 1];

  const form = $derived(
    games
      .map((_, at) => games.slice(Math.max(0, at + 1 - FORM_OVER), at + 1))
      .slice(-MOST_SHOWN)
      .map((recent) => recent.reduce((sum, { score }) => sum + score, 0) / recent.length)
  );
</script>

<svg class="display" viewBox="0 0 320 138" aria-hidden="true">
  {#each lines as score (score)}
    <path d="M{PLOT.left} {yOf(score)}H{PLOT.right}" stroke="var(--line)" />
    <text x={PLOT.left - 4} y={yOf(score) + 5}>{formatNumber(score)}</text>
  {/each}
  {#each shown as { id, score }, at (id)}
    <rect
      x={xOf(at) - width * 0.36}
      y={yOf(score)}
      width={width * 0.72}
      height={PLOT.bottom - yOf(score)}
      rx="1.5"
      fill={score === best ? 'var(--gold)' : 'var(--primary)'}
    />
  {/each}
  <polyline points={form.map((score, at) => `${xOf(at)},${yOf(score)}`).join(' ')} />
</svg>
{#if games.length > 1}<p class="soft">
    The line is your average over {Math.min(FORM_OVER, games.length)} games, now
    <strong>{formatNumber(Math.round(form[form.length - 1]))}</strong>.
  </p>{/if}
<div class="unseen">
  <table>
    <caption>Your latest scores</caption>
    <thead><tr><th>Ended</th><th>Score</th></tr></thead>
    <tbody>
      {#each shown as { id, endedAt, score } (id)}
        <tr><td>{new Date(endedAt).toLocaleString(locale())}</td><td>{formatNumber(score)}</td></tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  svg {
    width: 100%;
  }
  text {
    fill: var(--soft);
    font-size: 14px;
    text-anchor: end;
  }
  polyline {
    fill: none;
    stroke: #fff;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  p {
    font-size: max(12px, 0.85rem);
  }
</style>
