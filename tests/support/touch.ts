/** Real touch input, as the browser gets it from a screen. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...xs) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 520, id }))
    });
  return {
    send,
    /** `points` are all the fingers that are down, or for `touchEnd` those that lift. */
    fingers: (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints }),
    async drag(from, to) {
      await send('touchStart', from);
      for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', from + (to - from) * share);
      await send('touchEnd');
    }
  };
}
