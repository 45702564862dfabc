// The parts of the stage that a game can be played without. They are fetched as soon as it is up.
export { Effects } from './draw/effects';
export { hintLayerFor } from './draw/hints';
export { drawPressure } from './draw/pressure';
export { react } from './draw/reactions';
export { paintScenery } from './draw/scenery';
export { drawTints } from './draw/tints';
export { Quality } from './quality';
