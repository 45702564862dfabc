import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1460;

/**
 * A loopback proxy with one shared pipe, which slows a worker's downloads as well as the page's.
 * Each new connection costs a round trip of its own, as a TCP handshake does.
 */
export async function slowLink(siteUrl, { bitsPerSecond, roundTripMs }) {
  let pipeFreeAt = 0;
  const at = (time) => sleep(Math.max(0, time - performance.now()));

  const proxy = createServer({ noDelay: true }, (browser) => {
    const site = connect(Number(new URL(siteUrl).port), '127.0.0.1');
    const connectedAt = performance.now() + roundTripMs;
    let [up, down] = [Promise.resolve(), Promise.resolve()];
    browser.on('data', (chunk) => {
      const due = Math.max(connectedAt, performance.now()) + roundTripMs;
      up = up.then(() => at(due)).then(() => void site.write(chunk));
    });
    site.on('data', (chunk) => {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        const due = (pipeFreeAt =
          Math.max(pipeFreeAt, performance.now()) + (packet.length * 8000) / bitsPerSecond);
        down = down.then(() => at(due)).then(() => void browser.write(packet));
      }
    });
    browser.on('error', () => {}).on('close', () => site.destroy());
    site.on('error', () => {}).on('close', () => down.then(() => browser.end()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    drained: () => at(pipeFreeAt),
    stop: () => proxy.close()
  };
}
