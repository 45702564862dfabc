import { StoredState } from '$lib/device/stored-state.svelte';

/** Whether the big display keeps the camera on, to take hand-overs. */
export const scansHandOvers = new StoredState('display-scanner.1', { isOn: false });
