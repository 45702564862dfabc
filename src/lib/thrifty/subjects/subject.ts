import type { Layer } from '$lib/core/art';
import type { SubjectId } from '$lib/core/subject-ids';
import type { Agent, Category } from '$lib/thrifty/rules/constants';

// A subject's pictures are plain data. These names in them stand for colours that are known only later:
// `primary`, `deep` and `stage` are the event's, `light` is the round's, and `item` is the category's.

export interface Items {
  /** About 60 by 80 about the origin, and each different, so that colour is never needed. */
  outlines: Record<Category, string>;
  /** At most 46 by 32, about the origin. Their layers have no `at`. */
  things: Record<Category, Layer[]>;
}

export type OutfitName =
  Agent | 'rookie' | 'tabby' | 'lightning' | 'sunrise' | 'galaxy' | 'champion';

/** At most 94 across and 88 down, with the top edge at y = 0 and room for a number at y = 46. */
export interface Catchers {
  /** A ghost is drawn as this alone. */
  outline: string;
  usual: Layer[];
  /** Those that a player unlocks, and Arcade's. */
  outfits: Record<OutfitName, Layer[]>;
}

/** Five pictures of each state, 64 by 66. The thing that was caught is drawn over them, around (32, 43). */
export interface Slots {
  empty: Layer[][];
  filled: Layer[][];
}

export interface Cast {
  /** Arcade's four characters, 64 by 66. */
  portraits: Record<Agent, Layer[]>;
  /** What the mascot wears. */
  costume: Layer[];
}

/** A part of the backdrop. The field is 480 by 720, and a wide screen shows 240 more at each side. */
export interface ScenePart {
  /** The rounds that show it, from 1 to 5. Without this, they all do. */
  rounds?: number[];
  layers: Layer[];
}

/** `rate` is the points for one unit of the currency, and `perSecond` for a second. */
export type SentenceValues = Partial<
  Record<'amount' | 'rate' | 'perSecond' | 'mascot' | 'round' | 'combo', string | number>
>;

export interface Sentences {
  cleared: string;
  balancedCombo: string;
  slots: string;
  items: string;
  guide: string;
  poster: string;
  spent: string;
  values: string;
  leftOver: string;
  missedPerfect: string;
  missedThrifty: string;
  exactAdvice: string;
  showdownGoal: string;
  showdownPower: string;
  arcadeRule: string;
  arcadeTip: string;
  pickAgent: string;
  abilityButton: string;
  ecoName: string;
  ecoRule: string;
  pistolName: string;
  pistolRule: string;
  pistolTip: string;
  premiumName: string;
  perfectAchievement: string;
  catcher: string;
  usualCatcher: string;
  noGamesYet: string;
}

export interface Words {
  /** In the plural, as it follows an amount. */
  currency: string;
  /** The cat's name. */
  mascot: string;
  categories: Record<Category, string>;
  slots: string[];
  /** By the rules' name for the round, without its space. One that is missing keeps that name. */
  rounds: Partial<Record<string, string>>;
  /** By grade, or by the rules' title without its space. One that is missing keeps that title. */
  ranks: Partial<Record<string, string>>;
  /** By moment. One that is missing keeps the mascot's usual line. */
  lines: Partial<Record<string, string>>;
  agents: Record<Agent, { name: string; ability: string; help(seconds: string): string }>;
  /** `currency` may be an organiser's own word, so no sentence can rely on its gender. */
  sentences(values: SentenceValues & { currency: string }): Sentences;
}

export interface Subject {
  id: SubjectId;
  /** The rules' 450 is shown as 4.50. */
  hasCents: boolean;
  items: Items;
  catchers: Catchers;
  slots: Slots;
  cast: Cast;
  scene: ScenePart[];
}
