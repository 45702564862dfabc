import { firstScreenIsReady } from '$lib/device/first-screen';
import { storageSuffix } from '$lib/device/storage-name';
import fontPath from '$lib/ui/oxanium-basic.woff2?url';
import type { Command, StageInit, StageReport } from './protocol';
import workerPath from './worker?worker&url';

const FIRST_FRAMES_MS = 300;

export { fontPath, workerPath };

const HANDSHAKE_MS = 6000;

export interface StageLink {
  send(command: Command): void;
  close(): void;
}

export interface StageListener {
  report(report: StageReport): void;
  failed(): void;
}

/** A worker that has answered that it can draw, or null. */
function startWorker(): Promise<Worker | null> {
  return new Promise<Worker | null>((resolve) => {
    if (!('transferControlToOffscreen' in HTMLCanvasElement.prototype)) return resolve(null);
    const worker = new Worker(workerPath, { type: 'module', name: storageSuffix });
    const settle = (canDraw: boolean): void => {
      clearTimeout(timer);
      if (!canDraw) worker.terminate();
      resolve(canDraw ? worker : null);
    };
    const timer = setTimeout(settle, HANDSHAKE_MS, false);
    worker.onmessage = ({ data }: MessageEvent<boolean>) => settle(data);
    worker.onerror = (event) => {
      event.preventDefault();
      settle(false);
    };
  }).catch(() => null);
}

// Where the prerendered page has a field, its worker starts up while the page is still hydrating.
let headStart = globalThis.document?.querySelector('canvas') ? startWorker() : null;

async function openStage(canvas: HTMLCanvasElement, listener: StageListener): Promise<StageLink> {
  const starting = headStart ?? startWorker();
  headStart = null;
  const worker = await starting;
  if (!worker) {
    const stage = (await import('./on-page')).stageOnPage(canvas, listener.report);
    return {
      send: (command) => stage.handle(command),
      close: () => stage.handle({ type: 'stop' })
    };
  }
  const init: StageInit = {
    canvas: canvas.transferControlToOffscreen(),
    fontUrl: new URL(fontPath, location.href).href
  };
  worker.onmessage = ({ data }: MessageEvent<StageReport>) => listener.report(data);
  worker.onerror = listener.failed;
  worker.postMessage(init, [init.canvas]);
  return { send: (command) => worker.postMessage(command), close: () => worker.terminate() };
}

/** Puts a stage behind `canvas`, in a worker if it can. Commands wait in order until it is up. */
export function connectStage(canvas: HTMLCanvasElement, listener: StageListener): StageLink {
  const early: Command[] = [];
  let send = (command: Command): void => void early.push(command);
  const opening = openStage(canvas, listener).then((stage) => {
    early.forEach((send = stage.send));
    return stage;
  }, listener.failed);
  // If Play has been pressed already, its first frames go ahead of starting the other downloads.
  void opening.then(() =>
    setTimeout(firstScreenIsReady, early.some(({ type }) => type === 'start') ? FIRST_FRAMES_MS : 0)
  );
  return {
    send: (command) => send(command),
    close: () => void opening.then((stage) => stage?.close())
  };
}
