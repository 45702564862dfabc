/**
 * A test presses faster than a person can look, so the app would take two of its taps or Enters for
 * a double press. This stamps each a second later than the last, and waits for nothing. A mouse
 * needs no help, because only `dblclick` counts as a double click. Setting `self.isSecondPress`
 * leaves the next press at its real distance from the last.
 */
export const spaceOutPresses = (context) =>
  context.addInitScript(() => {
    let lateMs = 0;
    function stampLater(event) {
      if (event.pointerType !== 'touch' && !['Enter', ' '].includes(event.key)) return;
      if (event.type !== 'pointerup') {
        if (!self.isSecondPress) lateMs += 1000;
        self.isSecondPress = false;
      }
      Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + lateMs });
    }
    for (const type of ['pointerdown', 'pointerup', 'keydown'])
      addEventListener(type, stampLater, true);
  });
