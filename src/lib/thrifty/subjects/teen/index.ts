import type { Subject } from '$lib/thrifty/subjects/subject';
import { CAST } from './cast';
import { CATCHERS } from './catchers';
import { ITEMS } from './items';
import { SCENE } from './scene';
import { SLOTS } from './slots';
import { WORDS } from './words';

export const TEEN: Subject = {
  pitch: 'Shop for the week. Stay in budget.',
  hasCents: true,
  words: WORDS,
  items: ITEMS,
  catchers: CATCHERS,
  slots: SLOTS,
  cast: CAST,
  scene: SCENE
};
