const PRESENCE = 'thrifty-presence';
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', PRESENCE];

/** Counts as input, for a person who is busy with the device and has no hand free to touch it. */
export const notePresence = (): void => void dispatchEvent(new Event(PRESENCE));

/** Calls back on any input from a person, until the returned function is called. */
export function onInput(listener: (event: Event) => void): () => void {
  const stop = new AbortController();
  const filtered = (event: Event): void => {
    // Browsers send a move when the page changes under a resting mouse.
    const { pointerType, movementX, movementY } = event as PointerEvent;
    if (event.type !== 'pointermove' || pointerType !== 'mouse' || movementX || movementY)
      listener(event);
  };
  for (const type of INPUTS) {
    addEventListener(type, filtered, { capture: true, signal: stop.signal });
  }
  return () => stop.abort();
}

/** Calls back once the page has been in view for `ms` with no input. */
export function afterIdle(ms: number, listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const restart = (): void => {
    clearTimeout(timer);
    if (!document.hidden) timer = setTimeout(listener, ms);
  };
  const stopInput = onInput(restart);
  document.addEventListener('visibilitychange', restart);
  restart();
  return () => {
    clearTimeout(timer);
    stopInput();
    document.removeEventListener('visibilitychange', restart);
  };
}
