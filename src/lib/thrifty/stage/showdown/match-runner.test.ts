import { afterEach, expect, test, vi } from 'vitest';
import { matchAgainstHouse } from '$lib/thrifty/players/showdown-bots';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { newestRules } from '$lib/thrifty/rules/ruleset';
import { newSetup } from '$lib/thrifty/rules/setup';
import { rehearse } from '$tests/support/rehearse';
import { BRIEF_TICKS, FIRST_BRIEF_TICKS, MATCH_CARD_TICKS, MATCH_OUTRO_TICKS } from './pacing';

afterEach(() => vi.unstubAllGlobals());

const setupOf = (rival) => newSetup(9, { mode: 'showdown', ...(rival && { rival }) });
const recording = matchAgainstHouse(setupOf(), 'expert');
const person = (more) => ({ by: 'person', controlsHint: '', ...more });
const SOURCES = {
  'the house': person({ setup: setupOf() }),
  'a recording': person({
    setup: setupOf('player'),
    ghost: { name: 'Ana', inputs: recording.inputs }
  }),
  'a friend': person({ setup: setupOf('player') })
};

async function playedOut(source) {
  const play = await rehearse(source);
  for (let frame = 0; play.frame(); frame++) {
    if (frame % 70 === 0) play.send('hold', { move: ((frame / 70) % 3) - 1 });
    if (frame % 50 === 0) play.send('hold', { move: ((frame / 50) % 3) - 1, side: 1 });
  }
  return play;
}

test.each(Object.keys(SOURCES))(
  'a match against %s replays, and goes on from any catch or card',
  async (name) => {
    const play = await playedOut(SOURCES[name]);
    const { replay, results } = play.finished();
    expect(verifyReplay(replay).results).toEqual(results);

    const caught = play.reports.filter(
      ({ cues, checkpoint, status }) =>
        checkpoint &&
        (status.phase === 'card' ||
          (cues.some(({ drop }) => drop) && !status.match.sides[0].outcome))
    );
    expect(caught.length).toBeGreaterThan(10);
    for (const { checkpoint, status } of caught) {
      const resumed = await rehearse({
        ...SOURCES[name],
        from: { ...checkpoint, staysPaused: true }
      });
      expect(resumed.status()).toMatchObject({
        match: status.match,
        results: status.results,
        paused: true
      });
    }

    // The last checkpoint may come while only the rival is still playing.
    const { checkpoint } = play.reports.findLast((report) => report.checkpoint);
    const last = await playedOut({ ...SOURCES[name], from: { ...checkpoint, staysPaused: false } });
    expect(last.finished().results.slice(0, 4)).toEqual(results.slice(0, 4));
  }
);

test('a recording spends as it did when it was made', async () => {
  const { results } = (await playedOut(SOURCES['a recording'])).finished();
  expect(results.map(({ rivalSpent }) => rivalSpent)).toEqual(
    recording.results.map(({ spent }) => spent)
  );
});

test('a replay of a match between friends plays to the same end', async () => {
  const { replay, results } = (await playedOut(SOURCES['a friend'])).finished();
  const { setup, inputs, rivalInputs } = verifyReplay(replay);
  const watched = await playedOut({ by: 'replay', setup, inputs, rivalInputs, from: 700 });
  expect(watched.finished().results).toEqual(results);
});

test('the longest possible match is under two minutes', () => {
  const play = newestRules('showdown').rounds.reduce((sum, { ticks }) => sum + ticks, 0);
  const between = FIRST_BRIEF_TICKS + 4 * BRIEF_TICKS + 5 * (MATCH_OUTRO_TICKS + MATCH_CARD_TICKS);
  expect(play + between).toBeLessThan(120 * 60);
});
