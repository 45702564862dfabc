// The organiser's names, or else the subject's. They are apart from `look`, which is in the first load.
import { venue } from '$lib/event/venue.svelte';
import type { Category } from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { subjectWords } from '$lib/thrifty/subjects/words';
import type { Naming } from '$lib/thrifty/text';

export const mascotName = (): string => venue.brand?.mascotName || subjectWords().mascot;

export const itemName = (category: Category): string =>
  venue.brand?.itemNames[category] || subjectWords().categories[category];

export const namingFor = (rules: ModeRules): Naming => ({ rules, itemName });
