import type { Subject } from '$lib/thrifty/subjects/subject';
import { CAST } from './cast';
import { CATCHERS } from './catchers';
import { ITEMS } from './items';
import { SCENE } from './scene';
import { SLOTS } from './slots';

export const TEEN: Subject = {
  id: 'teen',
  hasCents: true,
  items: ITEMS,
  catchers: CATCHERS,
  slots: SLOTS,
  cast: CAST,
  scene: SCENE
};
