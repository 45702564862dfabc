// Five of each, with the lead-ins, full clocks and a Time Freeze a round, fit in three minutes.
export const OUTRO_TICKS = 84;
export const CARD_TICKS = 246;
/** A card cannot be skipped by a tap that was meant for the round. */
export const CARD_GUARD_TICKS = 20;
export const COUNTDOWN_BEAT_TICKS = 30;
export const LOW_TIME_SECONDS = 5;
