import type { Problem } from '$lib/core/errors/error';
import { newSeed } from '$lib/device/identity';
import { makeAutoMove, nextAutoMoveAt, skipBots } from '$lib/riskbag/players/auto-play';
import { applyMove, type TimeAndSeed } from '$lib/riskbag/rules/engine';
import { actingSeats, type Match, type Move } from '$lib/riskbag/rules/match';
import { viewFor, type MatchView } from '$lib/riskbag/rules/view';
import { playerName } from '$lib/riskbag/text/names';
import type { SavedMatch } from './database';
import type { MatchClient } from './match-client';
import { store } from './store.svelte';

/** Runs a match on this device, for one person or for several who pass it round. */
export class LocalClient implements MatchClient {
  /** The match's clock stops while this is set, and while the page is hidden. */
  isPaused = $state(false);
  private match: Match;
  private isVisible = $state(!document.hidden);
  private revealedTo = $state('');
  private lastPerson: number;
  private clock: number;
  private runningSince: number | null = null;
  private readonly takeovers = store.takeovers;

  /** Create it while a component starts. */
  constructor(
    private readonly saved: SavedMatch,
    speed = 1
  ) {
    this.match = $state.raw(saved.match);
    this.clock = saved.clock;
    this.lastPerson = saved.match.seats.findIndex(({ bot }) => !bot);

    $effect(() => {
      const onChange = (): void => void (this.isVisible = !document.hidden);
      document.addEventListener('visibilitychange', onChange);
      return () => document.removeEventListener('visibilitychange', onChange);
    });

    $effect(() => {
      if (this.isPaused || !this.isVisible || this.handOverTo !== null) return;
      const { match } = this;
      const due = nextAutoMoveAt(match);
      this.runningSince = performance.now();
      const wait = due === null ? 0 : (due - this.clock) / (due === match.deadline ? 1 : speed);
      const timer = due === null ? undefined : setTimeout(() => this.autoMoveAt(due), wait);
      return () => {
        clearTimeout(timer);
        this.clock = this.now();
        this.runningSince = null;
        // A hidden page may never come back, so store how much of the market's time is used.
        if (match === this.match && match.phase === 'market' && document.hidden)
          this.setMatch(match);
      };
    });
  }

  /** The person whose move it is, or else the last one whose move it was. */
  get view(): MatchView {
    const { match } = this;
    this.lastPerson = actingSeats(match).find((seat) => !match.seats[seat].bot) ?? this.lastPerson;
    const view = viewFor(match, this.lastPerson);
    return { ...view, seats: view.seats.map((seat) => ({ ...seat, name: playerName(seat.name) })) };
  }

  /** Offers are secret, so on a shared screen each shopper asks to see theirs. */
  get handOverTo(): number | null {
    const { phase, settings, round, waiting, seats } = this.match;
    const isHidden = phase === 'market' && settings.isShared && !seats[waiting[0]].bot;
    return isHidden && this.revealedTo !== `${round} ${waiting[0]}` ? waiting[0] : null;
  }

  reveal(): void {
    this.revealedTo = `${this.match.round} ${this.match.waiting[0]}`;
  }

  now(): number {
    return this.clock + (this.runningSince === null ? 0 : performance.now() - this.runningSince);
  }

  /** `seat` is for one of several people quitting out of turn. */
  async send(move: Move, seat = this.view.you): Promise<Problem | null> {
    const result = applyMove(this.match, seat, move, this.view.cue, this.timeAndSeed());
    if ('problem' in result) return result.problem;
    this.setMatch(result.match);
    return null;
  }

  async skip(): Promise<null> {
    this.setMatch(skipBots(this.match, this.timeAndSeed()));
    return null;
  }

  private autoMoveAt(due: number): void {
    this.clock += Math.max(0, due - this.now());
    this.setMatch(makeAutoMove(this.match, this.timeAndSeed()));
  }

  private timeAndSeed(): TimeAndSeed {
    return { now: Math.ceil(this.now()), seed: newSeed() };
  }

  private setMatch(match: Match): void {
    this.match = match;
    // A client that is being closed must not bring back a match that was replaced or forgotten.
    if (store.takeovers !== this.takeovers || store.saved?.id !== this.saved.id) return;
    void store.saveMatch({ ...this.saved, match, clock: this.now() });
  }
}
