<script lang="ts">
  import { ITEMS, RULES } from '$lib/riskbag/rules/tuning';
  import { habits } from '$lib/riskbag/table/saved';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Gallery from './Gallery.svelte';
  import PieceIcon from './PieceIcon.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Rules" {onclose} wide>
  <p>Everyone starts with {RULES.startHp} HP. The last hacker standing wins.</p>
  <ul>
    <li>
      <span>
        <PieceIcon piece="pcb" /><PieceIcon piece="blueprint" /><PieceIcon piece="battery" />
      </span>
      <p>On your turn, draw as often as you dare. Pass to bank these materials in your vault.</p>
    </li>
    <li>
      <span><PieceIcon piece="short" /></span>
      <p>One Short-Circuit is harmless. A second costs 1 HP and your whole hand.</p>
    </li>
    <li>
      <span><PieceIcon piece="virus" /></span>
      <p>One Virus is harmless. A second costs your hand, but no HP.</p>
    </li>
  </ul>
  <p>
    After everyone’s turn, the <strong>Black Market</strong> sells items for materials, and trades
    any
    {RULES.tradeGives} for 1. Use items on your turn. <strong>Forced draws</strong> must be made before
    you can pass.
  </p>
  <p>
    With <strong>Overclock</strong>, from round {RULES.overclockFrom} the bag gains Short-Circuits, and
    each turn starts with one more forced draw than the last round’s.
  </p>
  <p class="soft">Keys: D draws and P passes. Choose a player to see what they hold.</p>
  <Toggle
    label="Show the odds of a bust"
    checked={habits.current.showsOdds}
    onchange={(showsOdds) => habits.update({ showsOdds })}
  />
  <Gallery items={ITEMS} />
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
</style>
