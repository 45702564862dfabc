import { createContext } from 'svelte';
import { fail } from '$lib/core/errors/error';
import { newId } from '$lib/device/identity';
import { playNotes } from '$lib/device/sound';
import type { Bank, BankId } from '$lib/quest/bank/bank';
import { DemoBank } from '$lib/quest/bank/demo-bank';
import { reversalOf, changeInTotal, type LedgerEntry } from '$lib/quest/bank/ledger';
import { OwnSavings } from '$lib/quest/bank/own-savings';
import { journeyAt } from '$lib/quest/rules/absence';
import { gainXp, playBeat, strikeWithSave } from '$lib/quest/rules/fight';
import type { Adventure, BeatResult } from '$lib/quest/rules/fight';
import { gearAt, levelAt } from '$lib/quest/rules/levels';
import {
  raisesStats,
  xpForNextRank,
  statsOf,
  type HeroTraits,
  type Stats
} from '$lib/quest/rules/stats';
import { BEAT_MS, type Boost } from '$lib/quest/rules/tuning';
import type { Profile, SavedQuest, QuestStore } from '$lib/quest/store/profile';
import { StoredLedger } from '$lib/quest/store/stored-ledger.svelte';
import { explainFailure } from './explain-failure';
import { entryTitleWithAmount } from './money/entry-text';
import { SOUNDS } from './sounds';

const DOUBLE_TAP_MS = 400;
/** A shorter absence is not worth a summary. */
const AWAY_MS = 10 * 60_000;

/** Shown one at a time, until it is dismissed. */
export type News = { gear: number } | { before: Adventure; after: Adventure; awayMs: number };

/** A beat of the fight, with what the screen needs to animate it. */
export interface ShownBeat extends BeatResult {
  before: Adventure;
  /** If a save caused it: its entry, and how many levels it gained. */
  entry?: LedgerEntry;
  levelsGained?: number;
  /** The save's boost, if it did what its name says. */
  boost?: Boost;
}

interface Notice {
  text: string;
  /** A second sentence, if the hero's level has changed. */
  levelText?: string;
  isProblem?: boolean;
  /** The index of the entry that its Undo button reverses. */
  undoes?: number;
}

/** One bank's quest while it is open: it joins the money, the hero and the clock. */
export class Quest {
  profile: Profile;
  news = $state.raw<News[]>([]);
  lastBeat = $state.raw<ShownBeat | null>(null);
  notice = $state.raw<Notice | null>(null);
  readonly ledger: StoredLedger;
  readonly bank: Bank;
  readonly traits: HeroTraits;
  readonly adventure: Adventure;
  readonly stats: Stats;
  /** The settings as storage last confirmed them. */
  private stored: Profile;
  private lastTap = { action: '', at: -Infinity };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    bank: BankId,
    private readonly store: QuestStore,
    { profile, ledger }: SavedQuest
  ) {
    this.profile = $state.raw(profile);
    this.stored = profile;
    this.ledger = new StoredLedger(store, profile.id, ledger);
    this.bank =
      bank === 'demo' ? new DemoBank(this.ledger, profile.id) : new OwnSavings(this.ledger);
    this.traits = $derived.by(() => {
      const { total, peak, boosts } = this.ledger.accounts;
      return { level: levelAt(total), gear: gearAt(peak), boosts, products: this.profile.products };
    });
    this.adventure = $derived(this.profile.journey.adventure);
    this.stats = $derived(statsOf(this.traits, this.adventure.rank));
  }

  /** Plays the time that has passed while the fight was not on screen. */
  catchUp(time = Date.now()): void {
    const { playedTo, adventure: before } = this.profile.journey;
    const journey = journeyAt(time, this.profile.journey, this.traits);
    this.profile = { ...this.profile, journey };
    if (time - playedTo < AWAY_MS) return;
    this.news = [...this.news, { before, after: journey.adventure, awayMs: time - playedTo }];
    this.updateProfile({});
  }

  /** Plays one beat on screen. The fight goes on even if the clock has been set back. */
  beat(): void {
    const now = Date.now();
    this.catchUp(now - BEAT_MS);
    const { playedTo, adventure: before } = this.profile.journey;
    const adventure = { ...before };
    const result = playBeat(adventure, this.traits);
    const journey = { adventure, playedTo: playedTo > now ? playedTo : playedTo + BEAT_MS };
    this.profile = { ...this.profile, journey };
    if (result) this.lastBeat = { ...result, before };
  }

  /** Stores these changes, and how far the hero has come. A setting that fails goes back. */
  updateProfile(changes: Partial<Profile>): void {
    const basedOn = this.profile.revision;
    this.profile = { ...this.profile, ...changes };
    const { id, journey } = this.profile;
    this.store
      .update(id, { ...changes, journey }, basedOn)
      .then((wasCurrent) => {
        this.stored = { ...this.stored, ...changes };
        return wasCurrent || this.refresh();
      })
      .catch((error) => {
        const { journey, lessons, revision } = this.profile;
        this.profile = { ...this.stored, journey, lessons, revision };
        this.showFailure(error);
      });
  }

  /** Loads what another window has stored. Resolves to whether this quest still exists. */
  async refresh(): Promise<boolean> {
    const stored = await this.store.read();
    if (stored?.profile.id !== this.profile.id) return false;
    this.stored = stored.profile;
    const isAhead =
      stored.profile.revision !== this.profile.revision ||
      stored.profile.journey.playedTo > this.profile.journey.playedTo;
    this.profile = isAhead ? stored.profile : { ...stored.profile, journey: this.profile.journey };
    if (stored.ledger.length > this.ledger.entries.length) this.ledger.entries = stored.ledger;
    return true;
  }

  /**
   * Runs `work`, which adds one entry, after any earlier work, and applies the entry to the hero.
   * It rejects with a refusal. The same `action` twice within a moment is refused as a double tap.
   */
  transact(action: string, work: () => Promise<void>): Promise<void> {
    const at = performance.now();
    const isDoubleTap = action === this.lastTap.action && at - this.lastTap.at < DOUBLE_TAP_MS;
    if (!isDoubleTap) this.lastTap = { action, at };
    const done = this.queue.then(async () => {
      if (isDoubleTap) fail('ledger.doubleTap');
      this.catchUp();
      const before = this.traits;
      await work();
      this.applyNewestEntry(before);
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** As `transact`, but a refusal is shown as a notice. */
  transactOrNotify(action: string, work: () => Promise<void>): Promise<void> {
    return this.transact(action, work).catch((error) => this.showFailure(error));
  }

  save(cents: number, boost: Boost): void {
    void this.transactOrNotify(boost, () => this.bank.transfer(cents, boost));
  }

  undo(index: number): void {
    const { bank } = this;
    void this.transactOrNotify('undo', () =>
      bank instanceof DemoBank
        ? bank.undo(index)
        : this.ledger.write((accounts, date) => reversalOf(accounts, index, date))
    );
  }

  /** A lesson is worth a whole rank, once. */
  finishLesson(id: string): void {
    if (this.profile.lessons.includes(id)) return;
    this.catchUp();
    const adventure = { ...this.adventure };
    gainXp(adventure, xpForNextRank(adventure.rank), this.traits);
    this.storeAdventure(adventure, { lessons: [...this.profile.lessons, id] });
    playNotes(SOUNDS.level);
  }

  private showFailure(error: unknown): void {
    this.notice = { text: explainFailure(error), isProblem: true };
    playNotes(SOUNDS.refused);
  }

  private storeAdventure(adventure: Adventure, changes: Partial<Profile> = {}): void {
    const journey = { ...this.profile.journey, adventure };
    this.updateProfile({ ...changes, journey, revision: newId() });
  }

  private applyNewestEntry(oldTraits: HeroTraits): void {
    const { entries } = this.ledger;
    const index = entries.length - 1;
    const entry = entries[index];
    const { adventure: before, traits } = this;
    const levelsGained = traits.level - oldTraits.level;
    const isUndo = entry.kind === 'undo';
    if (!isUndo && traits.gear > oldTraits.gear) this.news = [...this.news, { gear: traits.gear }];
    // A life shows its own turns.
    if (entry.step) return void (this.notice = null);
    const levelText = (): string =>
      levelsGained > 0
        ? /* @wc-include */ `Level\u00a0${traits.level}!`
        : `Back to level\u00a0${traits.level}.`;
    // Worded as it is shown, since the language switch is on the same screen.
    this.notice = {
      get text() {
        return entryTitleWithAmount(entry, entries);
      },
      get levelText() {
        return levelsGained === 0 ? undefined : levelText();
      },
      undoes: isUndo ? undefined : index
    };

    if (changeInTotal(entry) > 0 && !isUndo) {
      const adventure = { ...before };
      const result = strikeWithSave(adventure, traits, entry.boost === 'potion');
      const { boost } = entry;
      const hasEffect = boost === 'potion' || (boost && raisesStats(oldTraits, before.rank, boost));
      this.lastBeat = {
        ...result,
        before,
        entry,
        levelsGained,
        boost: hasEffect ? boost : undefined
      };
      this.storeAdventure(adventure);
      playNotes(SOUNDS[entry.boost ?? 'coins']);
    }
    if (!isUndo && levelsGained > 0 && traits.gear <= oldTraits.gear) playNotes(SOUNDS.level);
  }
}

const [useOpenQuest, provideQuest] = createContext<() => Quest>();
export { provideQuest };
export const useQuest = (): Quest => useOpenQuest()();
