/** The longest that other downloads wait for the first screen. */
const PATIENCE_MS = 1500;

let release = (): void => undefined;

/** Resolves once Play has all that it needs, so that other downloads do not compete with it. */
export const afterFirstScreen = new Promise<void>((resolve) => {
  release = resolve;
  setTimeout(resolve, PATIENCE_MS);
});

export const firstScreenIsReady = (): void => release();
