<script lang="ts">
  import { formatNumber } from '$lib/core/format';

  interface Props {
    title: string;
    /** Names for the parts of a stacked bar. */
    parts?: string[];
    rows: [label: string, ...values: number[]][];
  }

  let { title, parts = [], rows }: Props = $props();

  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const longest = $derived(rows.reduce((most, [, ...values]) => Math.max(most, sum(values)), 0));
</script>

<!-- A table with bars in it reads as well aloud and on paper as on the screen. -->
<section class="panel card">
  <h3>{title}</h3>
  {#if longest === 0}
    <p class="soft">Nothing yet.</p>
  {:else}
    <table aria-label={title}>
      {#if parts.length > 0}
        <thead>
          <tr>
            <td></td><td></td>{#each parts as part, at (part)}<th scope="col">
                <i class="part-{at}"></i>
                {part}
              </th>{/each}
          </tr>
        </thead>
      {/if}
      <tbody>
        {#each rows as [label, ...values], row (row)}
          <tr>
            <th scope="row">{label}</th>
            <td class="bar">
              {#each values as value, at (at)}<i
                  class="part-{at}"
                  style:width="{(value * 100) / longest}%"
                ></i>{/each}
            </td>
            {#each values as value, at (at)}<td>{formatNumber(value)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  table {
    border-spacing: 0.3rem 0.2rem;
    font-size: 0.85rem;
    white-space: nowrap;
    text-align: right;
  }
  th {
    font-weight: 500;
  }
  .bar {
    width: 100%;
    text-align: left;
  }
  i {
    display: inline-block;
    width: 0.7rem;
    height: 0.9rem;
    vertical-align: middle;
    background: #3f9bf5;
  }
  .part-1 {
    background: repeating-linear-gradient(45deg, #ff7a45 0 4px, #b8431a 4px 6px);
  }
  .part-2 {
    background: #a9b4c7;
  }
</style>
