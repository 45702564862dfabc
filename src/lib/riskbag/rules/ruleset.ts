import type { Item } from './items';
import type { BotStyle } from './match';
import type { Materials, Pieces } from './pieces';

/** No ruleset may seat more, because there are this many seat colours and faces. */
export const MAX_SEATS = 8;

/** The numbers of one version of the game. */
export interface Ruleset {
  readonly version: number;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly startHp: number;
  readonly maxHp: number;
  readonly bagPerPlayer: Readonly<Pieces>;
  /** Added for each living player when any material runs out. */
  readonly refillPerPlayer: Readonly<Materials>;
  readonly overclock: {
    readonly fromRound: number;
    /** Short-Circuits added to the bag each round, for each living player. */
    readonly shortsPerPlayer: number;
    /** Each round starts every turn with this many more forced draws than the round before. */
    readonly drawsPerRound: number;
  };
  readonly costs: Readonly<Record<Item, Readonly<Materials>>>;
  /** How many items the market offers to each player. */
  readonly offers: number;
  /** How many materials a player gives for one in a trade. */
  readonly tradeGives: number;
  readonly trojanDraws: number;
  readonly ddosDraws: number;
  readonly phishingTakes: number;
  readonly marketSeconds: number;
  /** On a shared device, each shopper has this long. */
  readonly sharedMarketSeconds: number;
  /** Online only, and counted from the player's last move. */
  readonly turnSeconds: number;
  /** After this many turns in a row have run out, a bot plays the seat. */
  readonly missesUntilBot: number;
  /** How heavily each style of bot weighs the loss of its hand. At 1 it takes the hand at its worth. */
  readonly botCaution: Readonly<Record<BotStyle, number>>;
  /** Whether a match counts each seat's gambles, for the review after the podium. */
  readonly keepsTallies: boolean;
}
