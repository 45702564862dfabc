import { scheduleNotes, type Speaker } from '$lib/device/sound';
import { notesAt, stepSeconds, type Tension } from './music-score';

/** Keeps the music well under the effects. */
export const MUSIC_VOLUME = 0.11;
/** Notes are booked this far ahead on the audio clock, so that a busy page does not make them late. */
const AHEAD_SECONDS = 0.6;
/** Just long enough not to click. */
const FADE_SECONDS = 0.02;

/** Plays the tune from its start, for as long as `book` is called several times a second. */
export class MusicPlayer {
  private readonly level: GainNode;
  private step = 0;
  private nextAt: number;

  constructor(
    private readonly speaker: Speaker,
    volume = MUSIC_VOLUME
  ) {
    this.level = new GainNode(speaker.context, { gain: volume });
    this.level.connect(speaker.output);
    this.nextAt = speaker.context.currentTime + FADE_SECONDS;
  }

  book(tension: Tension): void {
    const now = this.speaker.context.currentTime;
    const speaker = { ...this.speaker, output: this.level };
    for (; this.nextAt < now + AHEAD_SECONDS; this.nextAt += stepSeconds(tension)) {
      // Steps missed in a long stall are left out, or they would all sound at once.
      if (this.nextAt >= now) scheduleNotes(speaker, notesAt(this.step, tension), this.nextAt);
      this.step++;
    }
  }

  /** Silences the notes that are already booked too. */
  stop(): void {
    const { gain } = this.level;
    const now = this.speaker.context.currentTime;
    gain.setValueAtTime(gain.value, now);
    gain.linearRampToValueAtTime(0, now + FADE_SECONDS);
    setTimeout(() => this.level.disconnect(), AHEAD_SECONDS * 1000);
  }
}
