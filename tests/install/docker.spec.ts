import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import stored from '../stored/replays-v1.json' with { type: 'json' };
import { buildImage, isRoot } from './dockerfile';
import { env, expectApp } from './support';
import { freePort } from '../support/free-port';

let folder;
let running;

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'thrifty-image-'));
  // The image's user must be able to reach its files.
  chmodSync(folder, 0o755);
});
test.afterEach(() => {
  running?.kill('SIGKILL');
  rmSync(folder, { recursive: true });
});

test('the Dockerfile’s steps give a hub that reports its health, stops cleanly and keeps its data', async () => {
  test.setTimeout(600_000);
  const image = buildImage(folder, {
    ...env,
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true'
  });
  expect(image.uid).toBeGreaterThan(0);
  expect(image.exposedPort).toBe(image.env.PORT);
  expect(image.entryPoint.join(' ')).toContain('--host 0.0.0.0');
  expect(existsSync(image.pathOf('node_modules/vite'))).toBe(false);

  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const options = {
    cwd: image.pathOf('.'),
    env: { ...image.env, PORT: String(port) },
    ...(isRoot && { uid: image.uid, gid: image.gid })
  };
  const health = () => spawnSync(image.healthCheck[0], image.healthCheck.slice(1), options).status;

  /** Starts the hub, and resolves to a function that stops it as Docker does. */
  async function start() {
    const [command, ...args] = image.localised(image.entryPoint);
    // The added flag keeps the test on loopback, and shows that `docker run` can add flags.
    running = spawn(command, [...args, '--host', '127.0.0.1'], options);
    const closed = once(running, 'close');
    let output = '';
    for (const stream of [running.stdout, running.stderr])
      stream.on('data', (text) => (output += text));
    await expect.poll(() => output, { timeout: 60_000 }).toContain('"event":"started"');
    return async () => {
      running.kill('SIGTERM');
      expect(await closed).toEqual([0, null]);
      expect(output).toContain('"event":"stopped"');
      return output;
    };
  }

  const stopFirst = await start();
  expect(health()).toBe(0);
  await expectApp(url);
  const [{ replay, score }] = stored;
  const body = JSON.stringify({ id: 'one', name: 'Sam', replay });
  expect((await fetch(`${url}api/runs`, { method: 'POST', body })).status).toBe(201);
  const [, token] = /Organiser token: (\S+)/.exec(await stopFirst());
  expect(health()).toBe(1);
  expect(readdirSync(image.pathOf(image.volume))).toContain('hub.sqlite');

  const stopSecond = await start();
  const answer = await fetch(`${url}api/runs`, { headers: { authorization: `Bearer ${token}` } });
  expect((await answer.json()).runs).toMatchObject([{ name: 'Sam', score }]);
  await stopSecond();
});
