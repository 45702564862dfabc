import { followLanguage } from '$lib/core/language';
import { followChoice } from '$lib/thrifty/subjects/current';
import { FONT_FAMILY } from './draw/pen';
import { Scene } from './draw/scene';
import type { Command, StageInit } from './protocol';
import { Stage } from './stage';

let stage: Stage | undefined;

function createStage({ canvas, fontUrl }: StageInit): Stage {
  const scene = new Scene(canvas, () => new OffscreenCanvas(1, 1));
  followChoice(() => scene.look);
  followLanguage(() => scene.look.language);
  const font = new FontFace(FONT_FAMILY, `url("${fontUrl}")`, { weight: '800' });
  self.fonts.add(font);
  // Play does not wait for the font; without it, the fallback face stays.
  font.load().then(
    () => scene.repaint(),
    () => undefined
  );
  return new Stage(scene, (report) => postMessage(report));
}

// WebKit runs this file a second time when a chunk that loads later imports from it. That copy has
// no stage, and must not take the messages.
if (!self.onmessage) {
  self.onmessage = ({ data }: MessageEvent<StageInit | Command>): void => {
    if ('canvas' in data) stage = createStage(data);
    else stage?.handle(data);
  };

  // The handshake: the page hands over its canvas only to a worker that can draw on it.
  postMessage(
    typeof requestAnimationFrame === 'function' &&
      'fonts' in self &&
      new OffscreenCanvas(1, 1).getContext('2d') !== null
  );
}
