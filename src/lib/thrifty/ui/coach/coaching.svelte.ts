import type { RoundReview } from '$lib/thrifty/players/coach/review';
import { percentOfPar } from '$lib/thrifty/rules/compare';
import type { Game } from '$lib/thrifty/rules/game';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { isMatch } from '$lib/thrifty/rules/showdown/match';
import type { CoachMessage } from './worker';
import CoachWorker from './worker?worker';

/** The coach's findings on one game, as they arrive. A match has no par, so it gets none. Create it while a component starts. */
export class Coaching {
  readonly game: Game;
  par = $state.raw<Game | null>(null);
  reviews = $state.raw<RoundReview[]>([]);
  failed = $state(false);

  constructor(readonly replay: string) {
    this.game = verifyReplay(replay);
    $effect(() => {
      if (!this.failed && !isMatch(this.game)) return this.search();
    });
  }

  get percent(): number | null {
    return this.par && percentOfPar(this.game, this.par);
  }

  private search(): () => void {
    let worker: Worker | undefined;
    this.reviews = [];
    try {
      worker = new CoachWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        this.failed = true;
      };
      worker.onmessage = ({ data }: MessageEvent<CoachMessage>) => {
        if ('par' in data) this.par = data.par;
        else this.reviews = [...this.reviews, data.review];
        if (this.reviews.length === this.game.results.length) worker?.terminate();
      };
      worker.postMessage(this.game);
    } catch {
      this.failed = true;
    }
    return () => worker?.terminate();
  }
}
