const BUTTONS = { Confirm: 0, Back: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Gives the page pads that a test can press. Call it before the page loads. */
export async function plugInPads(page, count) {
  await page.addInitScript((count) => {
    self.pads = Array.from({ length: count }, (_, index) => ({
      index,
      mapping: 'standard',
      connected: true,
      axes: [0, 0],
      buttons: []
    }));
    navigator.getGamepads = () => (self.arePadsIn ? self.pads : []);
  }, count);
  return {
    connect: () =>
      page.evaluate(async () => {
        self.arePadsIn = true;
        dispatchEvent(new Event('gamepadconnected'));
        // The pads are being read once a press of this spare button is heard.
        self.pads[0].buttons[13] = { pressed: true };
        await new Promise((resolve) =>
          addEventListener('keydown', resolve, { once: true, capture: true })
        );
        self.pads[0].buttons[13] = null;
      }),
    press: (pad, name) =>
      page.evaluate(
        async ([pad, place]) => {
          // Down for one frame only, so that a slow machine cannot turn it into a repeat.
          for (const pressed of [false, true, false]) {
            self.pads[pad].buttons[place] = { pressed };
            await new Promise(requestAnimationFrame);
          }
        },
        [pad, BUTTONS[name]]
      )
  };
}
