import { createSubscriber } from 'svelte/reactivity';

const EVERY_MS = 5000;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, EVERY_MS);
  return () => clearInterval(timer);
});

/** The time, for text that counts minutes. An effect that reads it runs again every few seconds. */
export function tickingNow(): number {
  subscribe();
  return Date.now();
}
