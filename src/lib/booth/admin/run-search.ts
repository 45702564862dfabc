import { nameMatcher, searchText } from '$lib/core/name-search';
import { playerKey, shownName } from '$lib/core/names';
import { bareCode } from '$lib/core/digits';
import { claimCode } from '$lib/thrifty/boards/prize';
import type { Run } from '$lib/thrifty/boards/run';

interface Line {
  run: Run;
  name: string;
  text: string;
  score: string;
  code: string;
}

function lineOf(run: Run): Line {
  const name = shownName(run.name);
  const code = claimCode(run).replace('-', '');
  return { run, name, text: searchText(name), score: String(run.score), code };
}

/** An event's runs, latest first. All that is slow is done once, so that each key press only compares text. */
export class RunSearch {
  private readonly lines: Line[];
  private readonly byPlayer = new Map<string, Run[]>();

  constructor(runs: Run[]) {
    const latestFirst = runs.filter((run) => !run.erased).sort((a, b) => b.endedAt - a.endedAt);
    this.lines = latestFirst.map(lineOf);
    for (const run of latestFirst.filter(({ name }) => name)) {
      const key = playerKey(run.name);
      if (!this.byPlayer.get(key)?.push(run)) this.byPlayer.set(key, [run]);
    }
  }

  /** By a part of the name, the whole score or the whole claim code. */
  find(search: string): Run[] {
    const matchesName = nameMatcher(search);
    const typed = bareCode(search);
    return this.lines
      .filter(
        ({ name, text, score, code }) =>
          score === typed || code === typed || matchesName(name, text)
      )
      .map(({ run }) => run);
  }

  /** All the runs under this one's name, or just itself for a Guest's. */
  ownRuns(run: Run): Run[] {
    return this.byPlayer.get(playerKey(run.name)) ?? [run];
  }
}
