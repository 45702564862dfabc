// What is missed first when Play is ready: it is small, and has the line to itself.
export { default as ComboLights } from './play/ComboLights.svelte';
export { default as EffectTimers } from './play/EffectTimers.svelte';
export { default as FieldWords } from './play/FieldWords.svelte';
export { default as Mascot } from './play/Mascot.svelte';
export { default as Squad } from './play/Squad.svelte';
export { default as Poster } from './title/Poster.svelte';
