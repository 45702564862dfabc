import { playNotes } from '$lib/device/sound';
import type { DemoBank } from '$lib/quest/bank/demo-bank';
import { PARTS, type Pot, type Split } from '$lib/quest/rules/life/assumptions';
import { eventOf, isOver, sumOf, type Answer, type Life } from '$lib/quest/rules/life/life';
import { PRODUCTS } from '$lib/quest/rules/tuning';
import type { Quest } from '$lib/quest/ui/quest.svelte';
import { SOUNDS } from '$lib/quest/ui/sounds';
import { verdictOf } from './life-text';

/** The demo's life while it is open: what the player is deciding, and what they are being shown. */
export class LifePlay {
  readonly life: Life;
  readonly split: Split;
  readonly phase: 'split' | 'event' | 'outcome' | 'over';
  private draft = $state.raw<Split | null>(null);
  /** How many outcomes there were when the one on screen came about. */
  private shownOutcome = $state(-1);
  private isStepping = false;

  constructor(
    private readonly quest: Quest,
    readonly bank: DemoBank
  ) {
    this.life = $derived(bank.lifeIn(quest.ledger.accounts));
    this.split = $derived(this.draft ?? this.life.split);
    this.phase = $derived.by(() => {
      if (eventOf(this.life)) return 'event';
      if (this.life.outcomes.length === this.shownOutcome) return 'outcome';
      return isOver(this.life) ? 'over' : 'split';
    });
  }

  /** Moves one part from living into `pot`, or back. */
  shift(pot: Pot, by: 1 | -1): void {
    const split = { ...this.split, [pot]: this.split[pot] + by };
    if (split[pot] < 0 || sumOf(split) > PARTS) return;
    this.draft = split;
    playNotes(by > 0 ? SOUNDS.more : SOUNDS.less);
  }

  liveYear(): void {
    const { life, split } = this;
    this.step(`year:${life.years.length}`, async () => {
      await this.bank.liveYear(life, split);
      this.draft = null;
      this.matchProfile();
      playNotes(SOUNDS.event);
    });
  }

  answer(answer: Answer): void {
    const { life } = this;
    this.step(`answer:${life.years.length}`, async () => {
      await this.bank.answer(life, answer);
      this.shownOutcome = this.life.outcomes.length;
      this.matchProfile();
      playNotes(SOUNDS[verdictOf(this.life)[0]]);
    });
  }

  moveOn(): void {
    this.shownOutcome = -1;
  }

  /** A second press asks for the step that is already under way, so there is nothing to refuse. */
  private step(action: string, work: () => Promise<void>): void {
    if (this.isStepping) return;
    this.isStepping = true;
    void this.quest.transactOrNotify(action, work).then(() => (this.isStepping = false));
  }

  /** The hero has the products that the life holds, and the forecast goes on from its newest year. */
  private matchProfile(): void {
    const { pots, years } = this.life;
    this.quest.updateProfile({
      plan: { ...this.quest.profile.plan, monthly: years[years.length - 1].monthly },
      products: PRODUCTS.filter((product) => pots[product] > 0)
    });
  }
}
