import { untrack } from 'svelte';
import { shownName } from '$lib/core/names';
import { testHook } from '$lib/device/test-hook';
import type { Row } from '$lib/thrifty/boards/board';
import type { StageSource } from '$lib/thrifty/stage/protocol';
import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
import type { DisplayBoards, Slide } from './boards.svelte';
import { gameToShow } from './recording';

const SLIDE_MS = 12_000;
const MOST_SLIDES_IN_A_ROW = 3;
/** Longer than any game, so that a stage that has stopped does not hold the screen. */
const LONGEST_REPLAY_MS = 240_000;

/** Takes turns between the boards and the day's best runs. Create it as a component starts. */
export class Programme {
  private slidesShown = $state(0);
  private slidesInARow = 0;
  private replaysShown = 0;
  private replayedId = $state<string | null>(null);

  /** `isInterrupted` says that something more urgent has the screen. */
  constructor(
    private readonly boards: DisplayBoards,
    private readonly stage: StageClient,
    isInterrupted: () => boolean
  ) {
    const isWaiting = $derived(isInterrupted());
    // A run that is hidden, erased or renamed leaves the screen at once.
    const name = $derived(this.replayed && shownName(this.replayed.run.name));

    $effect(() => {
      const id = this.replayedId;
      if (id && (isWaiting || name === undefined)) this.replayedId = null;
      else if (id && name) return untrack(() => this.play(id, name));
    });

    $effect(() => {
      void this.slidesShown;
      if (isWaiting || this.replayedId) return;
      const timer = setTimeout(() => this.moveOn(), SLIDE_MS);
      return () => clearTimeout(timer);
    });
  }

  get slide(): Slide {
    const { slides } = this.boards;
    return slides[this.slidesShown % slides.length];
  }

  get replayed(): Row | undefined {
    return this.boards.bestRuns.find(({ run }) => run.id === this.replayedId);
  }

  /** Goes back to the first board. */
  rewind(): void {
    this.slidesShown = this.slidesInARow = 0;
  }

  private moveOn(): void {
    const { slides, bestRuns } = this.boards;
    this.slidesShown++;
    const isReplayDue = ++this.slidesInARow >= Math.min(slides.length, MOST_SLIDES_IN_A_ROW);
    if (!isReplayDue || bestRuns.length === 0) return;
    this.slidesInARow = 0;
    this.replayedId = bestRuns[this.replaysShown++ % bestRuns.length].run.id;
  }

  /** Plays a run until the returned function is called. */
  private play(id: string, name: string): () => void {
    const end = (): void => void (this.replayedId = null);
    const timer = setTimeout(end, LONGEST_REPLAY_MS);
    let isCurrent = true;
    let source: StageSource | undefined;
    void gameToShow(id).then((game) => {
      if (!isCurrent) return;
      if (!game) return end();
      const { setup, inputs, rivalInputs } = game;
      source = { by: 'replay', setup, inputs, rivalInputs, name };
      this.stage.start(source, testHook.speed, { done: end });
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      // A live game may have taken the stage already, which a teardown's old view of state would miss.
      queueMicrotask(() => this.stage.source === source && this.stage.stop());
    };
  }
}
