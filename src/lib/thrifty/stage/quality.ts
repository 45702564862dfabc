import { QUALITY_LEVELS } from './quality-levels';

const LOWEST = QUALITY_LEVELS.length - 1;

/** A frame this long has missed one at 60 Hz. */
const LATE_MS = 25;
const SPELL_MS = 1000;
/** A hiccup or two is no reason to change anything. */
const LATE_PER_SPELL = 3;
const CALM_SPELLS = 30;
/** iOS in low-power mode holds every page to 30 frames a second, whatever is drawn. */
const CAPPED_MS = { least: 32, most: 35 };

/** Steps the picture down while frames run late, and tries a step up between games. */
export class Quality {
  level = 0;
  private spell = { ms: 0, frames: 0, late: 0, capped: 0 };
  private badSpells = 0;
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
    if (ms > CAPPED_MS.least && ms < CAPPED_MS.most) spell.capped++;
    if (spell.ms < SPELL_MS) return;
    this.spell = { ms: 0, frames: 0, late: 0, capped: 0 };
    this.judge(spell.late, spell.capped > 0.9 * spell.frames);
  }

  startGame(): void {
    if (this.level === 0 || this.calmSpells < this.calmNeeded) return;
    this.level--;
    this.calmSpells = 0;
    this.isTrying = true;
  }

  private judge(late: number, isCapped: boolean): void {
    if (late < LATE_PER_SPELL || (isCapped && this.isHeldBack)) {
      this.badSpells = 0;
      if (++this.calmSpells === CALM_SPELLS && this.isTrying)
        [this.isTrying, this.calmNeeded] = [false, CALM_SPELLS];
      return;
    }
    // One spell may be spoiled by loading, or by the repaint after the last step.
    if (++this.badSpells < 2) return;
    // A failed try doubles the wait for the next, so that a slow device seldom stutters for it.
    if (this.isTrying) [this.isTrying, this.calmNeeded] = [false, 2 * this.calmNeeded];
    this.badSpells = this.calmSpells = 0;
    this.cappedSince = isCapped ? (this.cappedSince ?? this.level) : null;
    if (this.level < LOWEST) this.level++;
    else if (this.cappedSince !== null) [this.level, this.isHeldBack] = [this.cappedSince, true];
  }
}
