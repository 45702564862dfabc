import type { ClientInit } from '@sveltejs/kit';
import { showLanguage } from '$lib/device/catalogues.svelte';
import { chosenLanguage } from '$lib/event/chosen-language';
import { chosen } from '$lib/thrifty/subjects/chosen.svelte';

/** The app starts only once it has its language and subject, so that it never shows others first. */
export const init: ClientInit = async () => {
  if (/\bsubject=/.test(location.search))
    (await import('$lib/event/visit')).applyLinkSettings(location.search);
  await Promise.all([showLanguage(chosenLanguage()), chosen.load()]);
};
