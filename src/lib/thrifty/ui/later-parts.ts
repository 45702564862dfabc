// Everything that Play does not need. It is one download, so a game never finds half of it missing.
export { default as InstallSteps } from '$lib/ui/InstallSteps.svelte';
export { default as Leaderboard } from './board/Leaderboard.svelte';
export { default as TopScores } from './board/TopScores.svelte';
export { default as GameOver } from './over/GameOver.svelte';
export { default as DemoBanner } from './play/DemoBanner.svelte';
export { default as RoundCard } from './play/RoundCard.svelte';
export { default as TouchChoice } from './play/TouchChoice.svelte';
export { default as StorageWarning } from './StorageWarning.svelte';
export { default as Help } from './title/Help.svelte';
export { default as Settings } from './title/Settings.svelte';
export { default as TodaysBest } from './title/TodaysBest.svelte';
