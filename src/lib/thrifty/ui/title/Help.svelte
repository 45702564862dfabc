<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { keyLabel } from '$lib/thrifty/input/key-labels';
  import { CATEGORIES, COMBOS, POWER_UPS } from '$lib/thrifty/rules/constants';
  import { powerUpText } from '$lib/thrifty/power-up-text';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { creditsPerUnit, say } from '$lib/thrifty/subjects/words';
  import { comboText } from '$lib/thrifty/text';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import PowerUpPicture from '$lib/thrifty/ui/PowerUpPicture.svelte';
  import { itemName } from '$lib/thrifty/ui/naming';
  import ShowdownHelp from '$lib/thrifty/ui/showdown/ShowdownHelp.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const rules = $derived(rulesAt(venue.settings));
  const { categories, score } = $derived(rules);
  const powerUps = $derived(powerUpText(rules));
  const [left, right] = $derived([keyLabel('left'), keyLabel('right')]);
  const BOX = '-44 -44 88 88';
</script>

{#snippet words(name: string, help: string)}
  <p><b>{name}</b> <span class="soft">{help}</span></p>
{/snippet}

<Dialog title="Guide" {onclose} wide>
  <p>
    {say('guide', { rate: score.perCredit * creditsPerUnit(), perSecond: score.perSecond })}
    {left && right
      ? `Move by dragging, with the arrow keys or ${left} and ${right}, or with a gamepad.`
      : 'Move by dragging, with the arrow keys, or with a gamepad.'}
    <span>Pause with {keyLabel('pause')}.</span>
  </p>
  <h3>{say('items')}</h3>
  <ul>
    {#each CATEGORIES as category (category)}
      {const { minPrice, maxPrice } = $derived(categories[category])}
      <li>
        <svg viewBox={BOX} aria-hidden="true"><ItemPicture {category} price={minPrice} /></svg>
        {@render words(itemName(category), `${formatMoney(minPrice)} to ${formatMoney(maxPrice)}`)}
      </li>
    {/each}
    <li>
      <svg viewBox={BOX} aria-hidden="true">
        <ItemPicture category="weapon" price={categories.weapon.maxPrice} busts />
      </svg>
      {@render words('Over budget', `Catch it and you bust: ${formatNumber(score.bust)} points`)}
    </li>
  </ul>
  <h3>Combos multiply your round</h3>
  <ul>
    {#each COMBOS as combo (combo)}
      {const { name, help, factor } = $derived(comboText(rules, combo))}
      <li>
        <b class="factor">{factor}</b>
        {@render words(name, help)}
      </li>
    {/each}
  </ul>
  <h3>Catch bubbles, dodge spikes</h3>
  <ul>
    {#each POWER_UPS as kind (kind)}
      {const { name, help } = $derived(powerUps[kind])}
      <li>
        <svg viewBox={BOX} aria-hidden="true"><PowerUpPicture {kind} {rules} /></svg>
        {@render words(rules.powerUps[kind].weight ? name : `${name} (Arcade only)`, help)}
      </li>
    {/each}
  </ul>
  {#if venue.policy.offers('showdown')}<h3>Showdown</h3>
    <ShowdownHelp />{/if}
</Dialog>

<style>
  h3 {
    margin-bottom: -0.5rem;
    color: var(--glow);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5rem), 1fr));
    gap: 0.3rem 0.6rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  li p {
    display: grid;
    font-size: 0.9rem;
  }
  svg,
  .factor {
    flex: none;
    width: 3.1rem;
  }
  .factor {
    padding: 0.5rem 0;
    color: var(--gold);
    font-size: 1.3rem;
    text-align: center;
  }
</style>
