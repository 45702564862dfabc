// Five of each, with five full clocks, fit in two minutes.
export const BRIEF_TICKS = 180;
/** The first also introduces the rival. */
export const FIRST_BRIEF_TICKS = 270;
export const MATCH_OUTRO_TICKS = 75;
export const MATCH_CARD_TICKS = 255;
/** Once the player is done, a rival who is not a person plays this many times as fast. */
export const REMAINDER_SPEED = 5;
