<script lang="ts">
  import { store } from '$lib/riskbag/client/store.svelte';
  import { ITEMS } from '$lib/riskbag/rules/items';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import CardGrid from './CardGrid.svelte';
  import PieceCounts from './PieceCounts.svelte';
  import PieceIcon from './PieceIcon.svelte';

  let { rules, onclose }: { rules: Ruleset; onclose: () => void } = $props();

  const { fromRound, drawsPerRound } = $derived(rules.overclock);
</script>

<Dialog title="Rules" {onclose} wide>
  <p>
    Everyone starts with {rules.startHp} health points (HP). At 0 HP you are out, and the last hacker
    standing wins.
  </p>
  <ul>
    <li>
      <span>
        <PieceIcon piece="pcb" /><PieceIcon piece="blueprint" /><PieceIcon piece="battery" />
      </span>
      <p>
        These are materials. On your turn, draw as often as you dare. Then pass, to bank the
        materials from your hand in your vault.
      </p>
    </li>
    <li>
      <span><PieceIcon piece="short" /></span>
      <p>One Short-Circuit is harmless. A second is a bust: you lose your hand and 1 HP.</p>
    </li>
    <li>
      <span><PieceIcon piece="virus" /></span>
      <p>One Virus is harmless. A second is also a bust: you lose your hand, but no HP.</p>
    </li>
  </ul>
  <p>For each player, the bag starts with these pieces: <PieceCounts of={rules.bagPerPlayer} /></p>
  <p>
    After each round, the <strong>Black Market</strong> sells items for materials. It also trades
    any {rules.tradeGives} materials for 1 of your choice. Use items on your turn.
  </p>
  <p>
    Some items give a player <strong>forced draws</strong>. You must make yours before you can pass.
  </p>
  <p>
    With <strong>Overclock</strong> on, the bag gets more Short-Circuits in every round from round {fromRound}.
    Each turn also starts with forced draws: {drawsPerRound} in round {fromRound}, {2 *
      drawsPerRound} in round {fromRound + 1}, and so on.
  </p>
  <p class="soft">
    Press D to draw, P to pass and S to skip the bots’ turns. Tap a player to see what they hold.
  </p>
  <Toggle
    label="Show the odds of a bust"
    checked={store.player.showsOdds}
    onchange={(showsOdds) => store.updatePlayer({ showsOdds })}
  />
  <CardGrid {rules} items={ITEMS} />
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.2rem 0;
  }
  span {
    flex: 0 0 4.4rem;
    font-size: 1.25rem;
    text-align: center;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    li {
      display: block;
    }
  }
</style>
