/** Puts the focus on an element as it appears, without scrolling to it. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

/** Calls back on a fresh press of Escape that no open dialog is there to take. */
export function onEscape(listener: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Escape' || event.repeat || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    listener();
  };
}
