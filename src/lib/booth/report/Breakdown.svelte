<!-- A table with bars in it reads as well aloud and on paper as on the screen. -->
<script lang="ts">
  import { shortened, type Part } from '$lib/thrifty/boards/report';
  import { valueText, type Figure } from './wording';

  interface Props {
    title: string;
    parts: Part[];
    columns: Figure[];
    nameOf?: (key: string) => string;
    /** Names the row that sums up the parts for which there is no room. */
    others: (count: number) => string;
  }

  let { title, parts, columns, nameOf = (key) => key, others }: Props = $props();

  const MOST_ROWS = 7;
  const rows = $derived.by(() => {
    const { kept, rest } = shortened(parts, MOST_ROWS);
    const named = kept.map(({ key, figures }) => ({ name: nameOf(key), figures }));
    return rest ? [...named, { name: others(rest.count), figures: rest.figures }] : named;
  });
  const mostPlays = $derived(Math.max(1, ...rows.map(({ figures }) => figures.plays)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls sideways on a phone.) -->
<section aria-label={title} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col" class="name"><h3>{title}</h3></th>
        <td class="bar"></td>
        {#each columns as { name, column } (name)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, figures }, at (at)}
        <tr>
          <th scope="row" class="name"><bdi>{name}</bdi></th>
          <td class="bar"><i style:width="{(figures.plays * 100) / mostPlays}%"></i></td>
          {#each columns as { name, value } (name)}<td>{valueText(value(figures))}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    overflow-x: auto;
  }
  table {
    width: 100%;
    min-width: 520px;
    border-collapse: collapse;
    text-align: right;
  }
  thead tr {
    border-bottom: 2px solid var(--primary);
    font-size: 12px;
    vertical-align: bottom;
  }
  tbody tr {
    border-bottom: 1px solid #dde2ea;
  }
  th,
  td {
    padding: 2px 0;
  }
  thead th:not(.name) {
    width: 0;
    padding-left: 12px;
    overflow-wrap: normal;
  }
  h3 {
    color: var(--deep);
    font-size: 15px;
  }
  .name {
    width: 26%;
    min-width: 120px;
    font-weight: 500;
    text-align: left;
  }
  i {
    display: block;
    height: 10px;
    border-radius: 3px;
    background: var(--primary);
  }
  @container (max-width: 559px) {
    .bar {
      display: none;
    }
  }
</style>
