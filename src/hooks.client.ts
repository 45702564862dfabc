import type { ClientInit } from '@sveltejs/kit';
import { chosen } from '$lib/thrifty/subjects/chosen.svelte';

/** The app starts only once it has its subject, so that it never shows another one first. */
export const init: ClientInit = async () => {
  if (/\bsubject=/.test(location.search))
    (await import('$lib/event/visit')).applyLinkSettings(location.search);
  await chosen.load();
};
