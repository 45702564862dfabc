import { vi } from 'vitest';
import { Stage } from '$lib/thrifty/stage/stage';

/** A stage with no picture, whose frames the test supplies. */
export async function rehearse(source) {
  let pending = null;
  let now = 0;
  let runner;
  // Showdown makes its shapes as it opens.
  vi.stubGlobal('Path2D', Object);
  vi.stubGlobal('requestAnimationFrame', (frame) => ((pending = frame), 1));
  const reports = [];
  const scene = { open() {}, react() {}, draw: (drawn) => (runner = drawn) };
  const stage = new Stage(scene, (report) => reports.push(report));
  stage.handle({ type: 'start', startId: 1, source, speed: 1 });
  await vi.waitUntil(() => pending, { interval: 1, timeout: 30_000 });

  const frame = (ms = 1000 / 60) => {
    const run = pending;
    pending = null;
    run?.((now += ms));
    return pending !== null;
  };
  frame();
  return {
    reports,
    frame,
    frames: (count) => Array.from({ length: count }, () => frame()).at(-1),
    send: (type, more = {}) => stage.handle({ type, ...more }),
    status: () => reports.at(-1).status,
    runner: () => runner,
    moves: () => runner.game.inputs.at(-1).moves,
    finished: () => reports.find((report) => report.finished)?.finished,
    seconds: () => now / 1000
  };
}
