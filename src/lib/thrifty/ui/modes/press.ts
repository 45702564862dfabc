import { preferences } from '$lib/device/preferences';

/**
 * Answers a button as it goes down. A second finger gets no click while the first is steering,
 * and a click is still needed for a keyboard or a screen reader.
 */
export function onPress(listener: () => void): (button: HTMLElement) => () => void {
  return (button) => {
    const detach = new AbortController();
    const { signal } = detach;
    button.addEventListener('pointerdown', (event) => event.button === 0 && listener(), { signal });
    button.addEventListener('click', (event) => event.detail === 0 && listener(), { signal });
    return () => detach.abort();
  };
}

/** A fresh press that is neither a focused button's nor one of the player's chosen keys. */
export function isFreePress({
  key,
  code,
  repeat,
  target,
  ctrlKey,
  metaKey,
  altKey
}: KeyboardEvent): boolean {
  const isOnButton = (key === 'Enter' || key === ' ') && (target as Element).closest?.('button, a');
  const isChosen = Object.values(preferences.current.keys).includes(code);
  return !repeat && !isOnButton && !isChosen && !ctrlKey && !metaKey && !altKey;
}
