const FRAME_MS = 1000 / 60;

/** Notes when each frame of the stage began and how long its script took. */
export function timeFrames() {
  const { requestAnimationFrame } = self;
  self.frameLog = [];
  self.requestAnimationFrame = (frame) =>
    requestAnimationFrame((now) => {
      const began = performance.now();
      frame(now);
      self.frameLog.push([now, performance.now() - began]);
    });
}

export function percentDropped(frames) {
  const due = Math.round((frames.at(-1)[0] - frames[0][0]) / FRAME_MS) + 1;
  return 100 * Math.max(0, 1 - frames.length / due);
}
