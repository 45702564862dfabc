import {
  isRoundOver,
  playMatchTick,
  startNextMatchRound,
  type Match,
  type Players
} from '$lib/thrifty/rules/showdown/match';
import type { RoundEvent } from '$lib/thrifty/rules/step';
import { GameRunner } from '$lib/thrifty/stage/game-runner';
import {
  BRIEF_TICKS,
  FIRST_BRIEF_TICKS,
  MATCH_CARD_TICKS,
  MATCH_OUTRO_TICKS,
  REMAINDER_SPEED
} from './pacing';
import { matchStatusOf, type MatchStatus } from './status';

/** Paces a Showdown: the brief, the round, the rival's remainder and the card. */
export class MatchRunner extends GameRunner {
  protected override lengths = {
    brief: FIRST_BRIEF_TICKS,
    outro: MATCH_OUTRO_TICKS,
    card: MATCH_CARD_TICKS
  };

  constructor(
    private readonly match: Match,
    private readonly players: Players,
    /** Whether the rival's next move may be played ahead of its time. */
    private readonly canHurry: () => boolean
  ) {
    super(match, () => players[0](match, 0));
  }

  /** A match opens at its usual speed. */
  override get speed(): number {
    return 1;
  }

  override matchStatus(): MatchStatus {
    return matchStatusOf(this.match);
  }

  override openRound(): void {
    this.enter('brief');
  }

  protected override playTick(): void {
    const { match } = this;
    const rivalEvents: RoundEvent[] = [];
    let ticks = match.round.outcome ? REMAINDER_SPEED : 1;
    do playMatchTick(match, this.players, [this.cues as RoundEvent[], rivalEvents]);
    while (--ticks > 0 && !isRoundOver(match) && this.canHurry());
    for (const event of rivalEvents) this.cues.push({ type: 'rivalDid', event });
  }

  protected override startNextRound(): void {
    this.lengths.brief = BRIEF_TICKS;
    startNextMatchRound(this.match);
  }
}
