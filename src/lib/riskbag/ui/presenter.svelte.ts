import { untrack } from 'svelte';
import { playNotes } from '$lib/device/sound';
import type { MatchClient } from '$lib/riskbag/client/match-client';
import { BUST_BANNER_MS, suspenseMs } from '$lib/riskbag/players/pace';
import type { LogEntry } from '$lib/riskbag/rules/match';
import { bustChance, shareOf } from '$lib/riskbag/rules/pieces';
import type { MatchView } from '$lib/riskbag/rules/view';
import { remarkOn, type Remark } from '$lib/riskbag/text/bot-lines';
import { momentsOf, type Moment } from '$lib/riskbag/text/moments';
import { heartbeat } from './sounds';

const MOMENT_MS = 1600;
const REMARK_MS = 2600;

function entriesSince(before: MatchView, after: MatchView): LogEntry[] {
  const seenId = before.log.at(-1)?.id ?? 0;
  return after.log.filter(({ id }) => id > seenId);
}

/**
 * What the screen shows of a match. It follows the client, but holds back a person's risky draw for a
 * moment. The draw is already made and stored by then. Create it while a component starts.
 */
export class Presenter {
  view: MatchView;
  /** The log entries that the latest change of `view` brought. */
  news = $state.raw<LogEntry[]>([]);
  /** The chance that the draw which is being held back is a bust, or 0 if none is. */
  suspense = $state(0);
  /** By seat. */
  moments = $state<(Moment | undefined)[]>([]);
  remark = $state.raw<Remark | null>(null);
  private readonly timers: Record<string, ReturnType<typeof setTimeout>> = {};

  constructor(
    private readonly client: MatchClient,
    private readonly speed: number
  ) {
    this.view = $state.raw(client.view);
    $effect.pre(() => {
      const { view } = client;
      untrack(() => this.follow(view));
    });
    $effect(() => () => Object.values(this.timers).forEach(clearTimeout));
  }

  private follow(next: MatchView): void {
    if (this.suspense > 0) return;
    const { bag, hand, seats } = this.view;
    const chance = shareOf(bustChance(bag, hand));
    const [first] = entriesSince(this.view, next);
    if (first?.type !== 'drew' || seats[first.seat].bot || chance === 0) return this.show(next);

    const ms = suspenseMs(chance) / this.speed;
    this.suspense = chance;
    playNotes(heartbeat(chance, ms));
    this.after('suspense', ms, () => {
      this.suspense = 0;
      this.show(this.client.view);
    });
  }

  private show(next: MatchView): void {
    const news = entriesSince(this.view, next);
    this.view = next;
    if (news.length === 0) return;
    this.news = news;
    for (const [seat, moment] of momentsOf(news, next)) {
      this.moments[seat] = moment;
      this.after(`seat-${seat}`, MOMENT_MS, () => (this.moments[seat] = undefined));
    }
    const remark = remarkOn(news, next.seats);
    if (news.some(({ type }) => type === 'bust')) {
      // The banner would cover the words, so they wait for it.
      this.remark = null;
      if (remark) this.after('remark', BUST_BANNER_MS, () => this.say(remark));
    } else if (remark) this.say(remark);
  }

  private say(remark: Remark): void {
    this.remark = remark;
    this.after('remark', REMARK_MS, () => (this.remark = null));
  }

  /** Replaces the timer of that name. */
  private after(name: string, ms: number, then: () => void): void {
    clearTimeout(this.timers[name]);
    this.timers[name] = setTimeout(then, ms);
  }
}
