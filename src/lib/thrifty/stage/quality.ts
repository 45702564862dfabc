import { QUALITY_LEVELS } from './quality-levels';

const LOWEST = QUALITY_LEVELS.length - 1;

/** A frame this long has missed one at 60 Hz. */
const LATE_MS = 25;
/** A frame this long was held up by something that fewer pixels would not cure. */
const HICCUP_MS = 42;
const SPELL_MS = 1000;
/** One late frame in two spells is under 1% at 60 Hz, and is no reason to change anything. */
const FORGIVEN_PER_SPELL = 0.5;
/** One spell may be spoiled by loading, or by the repaint after a step, so it counts for no more. */
const MOST_PER_SPELL = 3;
const TOO_MANY_LATE = 5;
const CALM_SPELLS = 30;
/** iOS in low-power mode holds every page to 30 frames a second, whatever is drawn. */
const CAPPED_MS = { least: 32, most: 35 };

/** Steps the picture down while frames run late, and tries a step up between games. */
export class Quality {
  level = 0;
  private spell = { ms: 0, frames: 0, late: 0, hiccups: 0, capped: 0 };
  /** Late frames that have not been forgiven yet. */
  private late = 0;
  private calmSpells = 0;
  private calmNeeded = CALM_SPELLS;
  /** The last change was a step up. */
  private isTrying = false;
  /** The level since which every bad spell has run at a steady 30 frames a second. */
  private cappedSince: number | null = null;
  /** Stepping down did not lift that rate, so it is the device’s own. */
  private isHeldBack = false;

  /** Takes the time since the frame before. */
  observe(ms: number): void {
    const { spell } = this;
    spell.ms += ms;
    spell.frames++;
    if (ms > LATE_MS) spell.late++;
    if (ms > HICCUP_MS) spell.hiccups++;
    if (ms > CAPPED_MS.least && ms < CAPPED_MS.most) spell.capped++;
    if (spell.ms < SPELL_MS) return;
    this.spell = { ms: 0, frames: 0, late: 0, hiccups: 0, capped: 0 };
    const late = spell.late < MOST_PER_SPELL ? spell.late - spell.hiccups : MOST_PER_SPELL;
    this.judge(late, spell.capped > 0.9 * spell.frames);
  }

  startGame(): void {
    if (this.level === 0 || this.calmSpells < this.calmNeeded) return;
    this.level--;
    this.calmSpells = 0;
    this.isTrying = true;
  }

  private judge(late: number, isCapped: boolean): void {
    const counted = isCapped && this.isHeldBack ? 0 : late;
    this.late = Math.max(0, this.late + counted - FORGIVEN_PER_SPELL);
    if (this.late < TOO_MANY_LATE) {
      if (counted < MOST_PER_SPELL && ++this.calmSpells === CALM_SPELLS && this.isTrying)
        [this.isTrying, this.calmNeeded] = [false, CALM_SPELLS];
      return;
    }
    // A failed try doubles the wait for the next, so that a slow device seldom stutters for it.
    if (this.isTrying) [this.isTrying, this.calmNeeded] = [false, 2 * this.calmNeeded];
    this.late = this.calmSpells = 0;
    this.cappedSince = isCapped ? (this.cappedSince ?? this.level) : null;
    if (this.level < LOWEST) this.level++;
    else if (this.cappedSince !== null) [this.level, this.isHeldBack] = [this.cappedSince, true];
  }
}
