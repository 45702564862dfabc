import { FONT_FAMILY, type Surface } from './draw/pen';
import { Scene } from './draw/scene';
import type { StageReport } from './protocol';
import { Stage } from './stage';

// The two kinds of canvas draw alike, but only one of them has a type inside a worker.
const asSurface = (canvas: HTMLCanvasElement): Surface => canvas as unknown as Surface;

/** The stage for a browser that cannot draw in a worker. */
export function stageOnPage(
  canvas: HTMLCanvasElement,
  report: (report: StageReport) => void
): Stage {
  const scene = new Scene(asSurface(canvas), () => asSurface(document.createElement('canvas')));
  document.fonts.load(/* @wc-ignore */ `800 1em ${FONT_FAMILY}`).then(
    () => scene.repaint(),
    () => undefined
  );
  return new Stage(scene, report);
}
