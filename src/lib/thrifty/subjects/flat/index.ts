import type { Subject } from '$lib/thrifty/subjects/subject';
import { CAST } from './cast';
import { CATCHERS } from './catchers';
import { ITEMS } from './items';
import { SCENE } from './scene';
import { SLOTS } from './slots';
import { WORDS } from './words';

export const FLAT: Subject = {
  pitch: 'Furnish your flat. Stay in budget.',
  hasCents: false,
  words: WORDS,
  items: ITEMS,
  catchers: CATCHERS,
  slots: SLOTS,
  cast: CAST,
  scene: SCENE
};
