import { StoredState } from '$lib/device/stored-state.svelte';

/** Whether this device goes to the big display when the app starts. */
export const opensDisplay = new StoredState('display-start.1', { isOn: false });
