// Screens that the lobby and a first draw do not need. `Extra` shows them.
export { default as HeldItems } from './HeldItems.svelte';
export { default as HistoryDialog } from './HistoryDialog.svelte';
export { default as ItemCard } from './ItemCard.svelte';
export { default as LineUp } from './LineUp.svelte';
export { default as Market } from './Market.svelte';
export { default as Podium } from './Podium.svelte';
export { default as RulesDialog } from './RulesDialog.svelte';
export { default as SeatDialog } from './SeatDialog.svelte';
