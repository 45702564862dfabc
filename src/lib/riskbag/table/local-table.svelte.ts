import { newSeed } from '$lib/device/identity';
import { nextWake, wake } from '$lib/riskbag/players/croupier';
import { actingSeats, type Match, type Move } from '$lib/riskbag/rules/match';
import { rule, type Moment } from '$lib/riskbag/rules/referee';
import { viewFor, type View } from '$lib/riskbag/rules/view';
import { keepMatch, type SavedMatch } from './saved';
import type { Table } from './table';

/** The referee on this device, for one person or for several who pass it round. */
export class LocalTable implements Table {
  /** Storage is full or refused, so closing the app would lose the match. */
  isUnsaved = $state(false);
  /** The table's clock stands still while this is set, and while nobody can see the table. */
  isHeld = $state(false);
  /** Bots play without their pauses, for someone who is out and wants the ending. */
  isHurried = $state(false);
  private match: Match;
  private isVisible = $state(!document.hidden);
  private revealedTo = $state('');
  private lastPerson: number;
  private clock: number;
  private runningSince: number | null = null;

  /** Create it while a component starts. */
  constructor(
    private readonly saved: SavedMatch,
    speed = 1
  ) {
    this.match = $state.raw(saved.match);
    this.clock = saved.clock;
    this.lastPerson = saved.match.seats.findIndex(({ bot }) => !bot);

    $effect(() => {
      const follow = (): void => void (this.isVisible = !document.hidden);
      document.addEventListener('visibilitychange', follow);
      return () => document.removeEventListener('visibilitychange', follow);
    });

    $effect(() => {
      if (this.isHeld || !this.isVisible || this.handOverTo !== null) return;
      const { match } = this;
      const due = nextWake(match);
      this.runningSince = performance.now();
      const wait = due === null ? 0 : (due - this.clock) / (due === match.deadline ? 1 : speed);
      const timer =
        due === null ? undefined : setTimeout(() => this.wakeAt(due), this.isHurried ? 0 : wait);
      return () => {
        clearTimeout(timer);
        this.clock = this.now();
        this.runningSince = null;
        if (match === this.match && match.phase === 'market' && document.hidden) this.take(match);
      };
    });
  }

  /** The person whose move it is, or else the last one whose move it was. */
  get view(): View {
    const { match } = this;
    this.lastPerson = actingSeats(match).find((seat) => !match.seats[seat].bot) ?? this.lastPerson;
    return viewFor(match, this.lastPerson);
  }

  /** Offers are secret, so on a shared screen each shopper asks to see theirs. */
  get handOverTo(): number | null {
    const { phase, settings, round, waiting, seats } = this.match;
    const isCovered = phase === 'market' && settings.isShared && !seats[waiting[0]].bot;
    return isCovered && this.revealedTo !== `${round} ${waiting[0]}` ? waiting[0] : null;
  }

  reveal(): void {
    this.revealedTo = `${this.match.round} ${this.match.waiting[0]}`;
  }

  now(): number {
    return this.clock + (this.runningSince === null ? 0 : performance.now() - this.runningSince);
  }

  /** `seat` is for one of several people quitting out of turn. */
  async send(move: Move, seat = this.view.you): Promise<string | null> {
    const ruling = rule(this.match, seat, move, this.view.cue, this.moment());
    if ('refusal' in ruling) return ruling.refusal;
    this.take(ruling.match);
    return null;
  }

  private wakeAt(due: number): void {
    this.clock += Math.max(0, due - this.now());
    this.take(wake(this.match, this.moment()));
  }

  private moment(): Moment {
    return { now: Math.ceil(this.now()), seed: newSeed() };
  }

  private take(match: Match): void {
    this.match = match;
    this.isUnsaved = !keepMatch({ ...this.saved, match, clock: this.now() });
  }
}
