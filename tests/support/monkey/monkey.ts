// A monkey that goes through every route, and does at random what a person could do there.
import { readdirSync } from 'node:fs';
import { createRandom } from '$lib/core/random';
import stored from '../../stored/replays-v1.json' with { type: 'json' };
import { join, startBooth } from '../admin';
import { expect, test as base } from '../app';
import { eventWith, prizeWith } from '../events';
import { launchOptions } from '../launch';
import { startChecks } from './checks';
import { movesOn } from './moves';
import { eyesOn, unlessGone } from './screen';

const PAGES = readdirSync('src/routes', { recursive: true })
  .filter((path) => path.endsWith('+page.svelte'))
  .map((path) => `./${path.replace('+page.svelte', '')}`)
  .sort();
const GAME = './?play';
const ADDRESSES = [GAME, ...PAGES, `./watch/#${stored[0].replay}`];

const WEIGHTS = { tap: 20, doubleTap: 5, key: 3, back: 2, reload: 1, rotate: 1 };
const MOVES = Object.entries(WEIGHTS).flatMap(([move, weight]) => Array(weight).fill(move));
/** After this many steps that change nothing, the screen is searched for a way on. */
const STUCK_STEPS = 6;
/** Every page leads to the title, so a monkey that has strayed for this long is taken back. */
const STRAY_STEPS = 3;

const fair = () =>
  eventWith({ prize: prizeWith(), contact: { label: 'Email', consent: 'You may write to me.' } });

/** The states in which the monkey finds a device. */
export const DEVICES = {
  'a player’s phone': (page) => page.goto('./'),
  'an organiser’s device': (page) => join(page, fair()),
  async 'a locked booth'(page) {
    await join(page, fair());
    await startBooth(page);
  }
};

export const test = base.extend({
  hasTouch: true,
  serviceWorkers: 'block',
  // Whatever the monkey types, the browser reaches nothing but this machine.
  launchOptions: [
    {
      ...launchOptions,
      args: [
        ...launchOptions.args,
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server'
      ]
    },
    { scope: 'worker' }
  ]
});

/** Runs in the page. Makes the app's ids, and so its deals, follow from the seed. */
function seedRandomValues(seed) {
  const loads = Number((sessionStorage.monkeyLoads = Number(sessionStorage.monkeyLoads ?? 0) + 1));
  let state = Math.imul(seed, 0x85ebca6b) ^ Math.imul(loads, 0xc2b2ae35);
  function next() {
    let mixed = (state = (state + 0x9e3779b9) | 0);
    for (const by of [0x21f0aaad, 0x735a2d97]) mixed = Math.imul(mixed ^ (mixed >>> 15), by);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }
  crypto.getRandomValues = (words) => (words.forEach((_, at) => (words[at] = next())), words);
}

/** Takes `steps` at each address. A failure lists the seed and every step. */
export async function runMonkey(
  page,
  { seed, steps, faults, addresses = ADDRESSES, patienceMs = 30_000 }
) {
  const log = [];
  const screens = new Set();
  const random = createRandom(seed);
  const see = eyesOn(page);
  const checks = await startChecks(page, { see, faults, patienceMs });
  const session = await page.context().newCDPSession(page);
  let place = '';
  const note = (text) => log.push(`${log.length + 1}. ${place}: ${text}`);
  const moves = movesOn(page, { session, random, note });
  await page.addInitScript(seedRandomValues, seed);
  await page.addInitScript(() => (self.print = () => undefined));
  page.on('filechooser', () => undefined);
  page.on('popup', (popup) => popup.close());

  async function step(move, seen) {
    place = `${seen.path} ${seen.screen}`.trim();
    screens.add(seen.look);
    if (seen.controls.some(({ isErasing }) => isErasing)) await checks.allowErasing();
    await moves[move](seen)?.catch(unlessGone);
    const next = await see();
    await checks.afterStep();
    return next;
  }

  async function open(address) {
    note(`open ${address.slice(0, 20)}`);
    // The last press may still be taking the page somewhere else.
    await expect(() => page.goto(address)).toPass({ timeout: 60_000 });
    if (address !== GAME) return see();
    // With limited attempts, a name is asked for first.
    await page.waitForFunction(() => self.stage ?? document.querySelector('[data-screen=entry]'));
    return step('playOn', await see());
  }

  async function visit(address) {
    let seen = await open(address);
    const { path } = seen;
    for (let taken = 0, unchanged = 0, strayed = 0; taken < steps; taken++) {
      strayed = seen.path === path ? 0 : strayed + 1;
      if (strayed > STRAY_STEPS) seen = await open(address);
      const isPlaying = ['play', 'round'].includes(seen.screen) && !seen.isInDialog;
      const move = isPlaying && random(0, 2) === 0 ? 'playOn' : MOVES[random(0, MOVES.length - 1)];
      const { look } = seen;
      seen = await step(move, seen);
      unchanged = seen.look === look ? unchanged + 1 : 0;
      if (unchanged < Math.min(STUCK_STEPS, seen.controls.length + 2)) continue;
      note('try each control, then Escape');
      await checks.expectWayOn(seen);
      [seen, unchanged] = [await see(), 0];
    }
  }

  try {
    for (const address of addresses) await visit(address);
    await checks.afterStep();
    await checks.expectRunsKept();
  } catch (error) {
    throw new Error(`${error.message}\n\nSeed ${seed}, after these steps:\n${log.join('\n')}`, {
      cause: error
    });
  }
  return { log, screens, games: checks.games() };
}
