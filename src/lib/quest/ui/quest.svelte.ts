import { createContext } from 'svelte';
import { playNotes } from '$lib/device/sound';
import type { Bank, BankId } from '$lib/quest/bank/bank';
import { DemoBank } from '$lib/quest/bank/demo-bank';
import { MoneyError } from '$lib/quest/bank/euros';
import { reversalOf, totalOf, type Entry } from '$lib/quest/bank/ledger';
import { OwnSavings } from '$lib/quest/bank/own-savings';
import { afterMonths, journeyAt } from '$lib/quest/rules/absence';
import { gainXp, playBeat, strikeWithSave } from '$lib/quest/rules/fight';
import type { Adventure, Exchange } from '$lib/quest/rules/fight';
import { gearAt, levelAt } from '$lib/quest/rules/levels';
import { project } from '$lib/quest/rules/projection';
import { priceOfRank, statsOf, type Means, type Stats } from '$lib/quest/rules/stats';
import { BEAT_MS, type Boost } from '$lib/quest/rules/tuning';
import type { Profile, SavedQuest, Shelf } from '$lib/quest/store/profile';
import { StoredBook } from '$lib/quest/store/stored-book.svelte';
import { describe } from './money/describe';
import { problemOf } from './problem';
import { SOUNDS } from './sounds';

const DOUBLE_TAP_MS = 400;
/** A shorter absence is not worth a summary. */
const AWAY_MS = 10 * 60_000;

/** Shown one at a time, until it is dismissed. */
export type News =
  { gear: number } | { before: Adventure; after: Adventure; awayMs: number; skipped?: Entry };

/** The last blow of the fight on screen. */
export interface Moment extends Exchange {
  before: Adventure;
  /** The entry that struck it, if a save did. */
  entry?: Entry;
  levels?: number;
}

/** One bank's quest while it is open: it joins the money, the hero and the clock. */
export class Quest {
  profile: Profile;
  news = $state.raw<News[]>([]);
  moment = $state.raw<Moment | null>(null);
  notice = $state.raw<{ text: string; isProblem?: boolean; undoes?: number } | null>(null);
  readonly book: StoredBook;
  readonly bank: Bank;
  readonly means: Means;
  readonly adventure: Adventure;
  readonly stats: Stats;
  private lastTap = { what: '', at: -Infinity };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    bank: BankId,
    private readonly shelf: Shelf,
    { profile, ledger }: SavedQuest
  ) {
    this.profile = $state.raw(profile);
    this.book = new StoredBook(shelf, profile.id, ledger);
    this.bank = bank === 'demo' ? new DemoBank(this.book) : new OwnSavings(this.book);
    this.means = $derived.by(() => {
      const { total, peak, boosts } = this.bank.savings();
      return { level: levelAt(total), gear: gearAt(peak), boosts, products: this.profile.products };
    });
    this.adventure = $derived(this.profile.journey.adventure);
    this.stats = $derived(statsOf(this.means, this.adventure.rank));
  }

  /** Works out the time that has passed unseen. */
  catchUp(time = Date.now()): void {
    const { playedTo, adventure: before } = this.profile.journey;
    const journey = journeyAt(time, this.profile.journey, this.means);
    this.profile = { ...this.profile, journey };
    if (time - playedTo < AWAY_MS) return;
    this.news = [...this.news, { before, after: journey.adventure, awayMs: time - playedTo }];
    this.change({});
  }

  /** Plays one beat in view. It goes on even while the clock is behind. */
  beat(): void {
    const now = Date.now();
    this.catchUp(now - BEAT_MS);
    const { playedTo, adventure: before } = this.profile.journey;
    const adventure = { ...before };
    const exchange = playBeat(adventure, this.means);
    const journey = { adventure, playedTo: playedTo > now ? playedTo : playedTo + BEAT_MS };
    this.profile = { ...this.profile, journey };
    if (exchange) this.moment = { ...exchange, before };
  }

  /** Stores these changes, and how far the hero has come. */
  change(changes: Partial<Profile>): void {
    this.profile = { ...this.profile, ...changes };
    const { id, journey } = this.profile;
    this.shelf.update(id, { ...changes, journey }).catch((error) => this.complain(error));
  }

  /** Takes on what another window has stored. Resolves to whether this quest still exists. */
  async refresh(): Promise<boolean> {
    const stored = await this.shelf.read();
    if (stored?.profile.id !== this.profile.id) return false;
    const isAhead = stored.profile.journey.playedTo > this.profile.journey.playedTo;
    this.profile = isAhead ? stored.profile : { ...stored.profile, journey: this.profile.journey };
    if (stored.ledger.length > this.book.ledger.length) this.book.ledger = stored.ledger;
    return true;
  }

  /** Runs one dealing with the bank after any before it, and lets the hero feel it. It may throw. */
  deal(what: string, work: () => Promise<void>): Promise<void> {
    const at = performance.now();
    const isDoubleTap = what === this.lastTap.what && at - this.lastTap.at < DOUBLE_TAP_MS;
    if (!isDoubleTap) this.lastTap = { what, at };
    const dealt = this.queue.then(async () => {
      if (isDoubleTap) throw new MoneyError('That was a double tap, so it counted once.');
      this.catchUp();
      const before = this.means;
      await work();
      this.feel(before);
    });
    this.queue = dealt.catch(() => undefined);
    return dealt;
  }

  /** As `deal`, for a button that has no place of its own for a refusal. */
  tap(what: string, work: () => Promise<void>): void {
    this.deal(what, work).catch((error) => this.complain(error));
  }

  save(cents: number, boost: Boost): void {
    this.tap(boost, () => this.bank.transfer(cents, boost));
  }

  undo(place: number): void {
    this.tap('undo', () => this.book.write((accounts, date) => reversalOf(accounts, place, date)));
  }

  /** A lesson is worth a whole rank, once. */
  finishLesson(id: string): void {
    if (this.profile.lessons.includes(id)) return;
    this.catchUp();
    const adventure = { ...this.adventure };
    gainXp(adventure, priceOfRank(adventure.rank), this.means);
    this.moveOn(adventure, { lessons: [...this.profile.lessons, id] });
    playNotes(SOUNDS.level);
  }

  private complain(error: unknown): void {
    this.notice = { text: problemOf(error), isProblem: true };
    playNotes(SOUNDS.refused);
  }

  private moveOn(adventure: Adventure, changes: Partial<Profile> = {}): void {
    this.change({ ...changes, journey: { ...this.profile.journey, adventure } });
  }

  private feel(was: Means): void {
    const { ledger } = this.book;
    const place = ledger.length - 1;
    const entry = ledger[place];
    const { adventure: before, means } = this;
    const levels = means.level - was.level;
    const isUndo = entry.kind === 'undo';
    const grown = levels === 0 ? '' : ` Level\u00a0${means.level}${levels > 0 ? '!' : '.'}`;
    this.notice = {
      text: describe(entry, ledger) + '.' + grown,
      undoes: isUndo ? undefined : place
    };

    if (entry.months) this.liveThrough(entry, was);
    else if (totalOf(entry) > 0 && !isUndo) {
      const adventure = { ...before };
      const exchange = strikeWithSave(adventure, means, entry.boost === 'potion');
      this.moment = { ...exchange, before, entry, levels };
      this.moveOn(adventure);
      playNotes(SOUNDS[entry.boost ?? 'coins']);
    }
    if (isUndo) return;
    if (means.gear > was.gear) this.news = [...this.news, { gear: means.gear }];
    else if (levels > 0) playNotes(SOUNDS.level);
  }

  private liveThrough(skipped: Entry, was: Means): void {
    const { adventure: before, profile } = this;
    const start = this.book.accounts.total - skipped.saved;
    const months = Array.from({ length: skipped.months ?? 0 }, (_, month): Means => {
      const savings = project(start, profile.plan, month);
      return { ...was, level: levelAt(savings), gear: Math.max(was.gear, gearAt(savings)) };
    });
    const after = afterMonths(before, months, profile.plan.monthly > 0);
    this.news = [...this.news, { before, after, awayMs: 0, skipped }];
    this.moveOn(after);
    playNotes(SOUNDS.coins);
  }
}

const [useOpenQuest, provideQuest] = createContext<() => Quest>();
export { provideQuest };
export const useQuest = (): Quest => useOpenQuest()();
