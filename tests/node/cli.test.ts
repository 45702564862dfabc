import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { erasePlayer } from '$lib/thrifty/record/moderation';
import stored from '../stored/replays-v1.json';
import { eventWith } from '../support/events';
import { backupFrom, leadDevice, playOn } from '../support/memory-device';
import { oldBackup, runOf } from '../support/records';

const folder = mkdtempSync(join(tmpdir(), 'thrifty-'));
afterAll(() => rmSync(folder, { recursive: true }));

const thrifty = (...args) => spawnSync('node', ['dist/cli.js', ...args], { encoding: 'utf8' });
const linesOf = ({ stdout }) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

function file(text) {
  const path = join(folder, 'runs.txt');
  writeFileSync(path, text);
  return path;
}

describe('simulate', () => {
  test('prints lines that verify prints again', () => {
    const simulated = thrifty(
      'simulate',
      '--games',
      '3',
      '--seed',
      '9',
      '--bot',
      'novice',
      '--json'
    );
    expect(linesOf(simulated).map(({ seed, mode }) => [seed, mode])).toEqual(
      [9, 10, 11].map((seed) => [seed, 'classic'])
    );
    expect(linesOf(simulated)[0].rounds.map(({ budget }) => budget)).toEqual([
      4500, 4000, 3500, 3000, 2500
    ]);
    expect(thrifty('verify', file(simulated.stdout))).toMatchObject({
      status: 0,
      stdout: simulated.stdout
    });
  });

  test('prints a row for each round of each bot', () => {
    const { stdout } = thrifty('simulate', '--games', '2');
    expect(stdout.match(/^\| (still|novice|regular|expert) +\| ([1-5]|game) /gm)).toHaveLength(24);
  });

  test.each([
    [['--games', '0'], 'whole number from 1'],
    [['--seed', 'abc'], 'whole number from 0'],
    [['--bot', 'genius'], 'still, novice, regular, expert'],
    [['--mode', 'golf'], 'classic']
  ])('refuses %j', (args, cause) => {
    expect(thrifty('simulate', ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause)
    });
  });
});

describe('verify', () => {
  const [first, second] = stored;
  const scoresOf = (...args) => linesOf(thrifty('verify', ...args)).map(({ score }) => score);
  const exported = oldBackup(
    { event: null },
    [first, second].map(({ replay }) => ({ run: runOf(), replay }))
  );

  test('takes a replay or a link', () => {
    expect(scoresOf(first.replay, `https://example.org/watch/#${second.replay}`)).toEqual([
      first.score,
      second.score
    ]);
  });

  test.each([
    [
      'a list saved on Windows',
      `\ufeff\r\n ${first.replay} \r\n\r\nhttp://x/watch/#${second.replay}\r\n`
    ],
    ['an export', exported],
    [
      'an export saved again',
      `\ufeff${JSON.stringify(JSON.parse(exported), null, '\t').replaceAll('\n', '\r\n')}`
    ],
    ['a JSON list', JSON.stringify([first, second], null, 2)]
  ])('reads %s', (_, text) => {
    expect(scoresOf(file(text))).toEqual([first.score, second.score]);
  });

  test('reads the runs in a backup’s record, and passes over erased ones', async () => {
    const log = await leadDevice(eventWith());
    const [kept] = [await playOn(log, 'Ann'), await playOn(log, 'Bo')];
    await erasePlayer(log, 'Bo');
    expect(scoresOf(file(await backupFrom(log)))).toEqual([kept.run.score]);
  });

  test('names the bad line, checks the rest, and fails', () => {
    const result = thrifty('verify', file(`${first.replay.slice(0, -5)}\n${second.replay}`));
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/line 1: .*cut short/)
    });
    expect(linesOf(result)).toHaveLength(1);
  });

  test('works the score out, whatever the line claims', () => {
    expect(scoresOf(file(JSON.stringify({ ...first, score: 999_999 })))).toEqual([first.score]);
  });

  test.each([
    ['holds no replay', () => file('\n\n')],
    ['cut short', () => file(exported.slice(0, -40))],
    ['newer version', () => file(exported.replace('"version":1', '"version":99'))],
    ['line 1: This JSON is cut short', () => file(JSON.stringify(first).slice(0, -9))],
    ['too large', () => file(first.replay.padEnd(200_000, 'A'))],
    ['is not a file', () => 'missing.json'],
    ['is not a file', () => folder]
  ])('says "%s"', (cause, source) => {
    expect(thrifty('verify', source())).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause)
    });
  });
});

test('serve sends the app compressed on loopback, adds a slash, and says when its port is taken', async () => {
  const server = spawn('node', ['dist/cli.js', 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  const [greeting] = await once(server.stdout, 'data');
  const url = new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(greeting)[0]);

  const home = await fetch(url, { headers: { 'Accept-Encoding': 'gzip' } });
  expect(home.headers.get('Content-Encoding')).toBe('gzip');
  expect(await home.text()).toContain('data-screen="title"');
  expect((await fetch(`${url}board?x=1`)).url).toBe(`${url}board/?x=1`);
  expect((await fetch(`${url}missing.js`)).status).toBe(404);
  expect((await fetch(`${url}..%2fpackage.json`)).ok).toBe(false);
  expect(thrifty('serve', '--port', url.port).stderr).toContain('in use');
});

test('simulate plays Risk Bag, a mode and par, and names an option that does not belong', () => {
  const linesOf = (...flags) =>
    thrifty('simulate', '--json', ...flags)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const matches = linesOf('--game', 'riskbag', '--players', '3', '--games', '5');
  expect(matches).toHaveLength(5);
  for (const { rounds, winners, turns } of matches) {
    expect(turns[0]).toEqual({
      round: 1,
      seat: 0,
      draws: expect.any(Number),
      bust: expect.any(Boolean)
    });
    expect(turns.at(-1).round).toBe(rounds);
    expect(rounds).toBeGreaterThan(2);
    expect([0, 1, 2]).toEqual(expect.arrayContaining(winners));
  }
  const [[par], [expert]] = ['par', 'expert'].map((bot) =>
    linesOf('--mode', 'eco', '--games', '1', '--bot', bot)
  );
  expect(par.score).toBeLessThanOrEqual(expert.score);
  expect(JSON.parse(thrifty('verify', par.replay).stdout)).toEqual(par);
  expect(thrifty('simulate', '--players', '3').stderr).toContain('for --game riskbag');
  expect(thrifty('simulate', '--game', 'riskbag', '--bot', 'expert').stderr).toContain(
    'no bot "expert"'
  );
});

test('simulate and verify give the same lines for Showdown, with who won and what each side spent', () => {
  const simulated = thrifty('simulate', '--mode', 'showdown', '--games', '3', '--json');
  const lines = linesOf(simulated);
  expect(linesOf(thrifty('verify', file(simulated.stdout)))).toEqual(lines);
  expect(lines.map(({ rival }) => rival)).toEqual(['saver', 'reader', 'spender']);
  for (const { won, rounds } of lines) {
    const leads = rounds.map(
      (round) => round.power - round.rivalPower || round.rivalSpent - round.spent
    );
    expect(won).toBe(
      [1, 1, 2, 2, 3].reduce((sum, worth, at) => sum + worth * Math.sign(leads[at]), 0) > 0
    );
  }
  expect(thrifty('simulate', '--mode', 'showdown', '--bot', 'par').stderr).toMatch(
    /Showdown has no par/
  );
});
