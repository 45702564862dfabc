import { preferences } from './preferences';

export interface Note {
  hertz: number;
  seconds: number;
  /** Seconds from now. */
  after?: number;
  /** The pitch that it slides to. */
  to?: number;
  /** `noise` is hiss, with `hertz` as the top of its range. */
  wave?: OscillatorType | 'noise';
  volume?: number;
  /** From -1, left, to 1, right. */
  pan?: number;
}

/** One note after another, `beat` seconds apart. */
export function tune(
  pitches: number[],
  beat: number,
  wave: Note['wave'] = 'square',
  after = 0
): Note[] {
  return pitches.map((hertz, at) => ({
    hertz,
    seconds: beat * 1.6,
    after: after + at * beat,
    wave,
    volume: wave === 'square' ? 0.08 : 0.25
  }));
}

const SILENT = 0.001;
/** A running speaker costs 3% of a core even when it is silent, so it sleeps after this long. */
const SLEEP_AFTER_MS = 3000;
/** Notes wait this long at most for it to wake, so that they cannot pile up if it never does. */
const WAKING_MS = 500;

/** Where notes are played. */
export interface Speaker<Context extends BaseAudioContext = BaseAudioContext> {
  context: Context;
  output: AudioNode;
  hiss: AudioBuffer;
}

let audio: Speaker<AudioContext> | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;
let sleepAt = 0;
/** It was running when we stopped it, so it needs no new tap to start again. */
let isAsleep = false;
let wakingUntil = 0;

/** Keeps the speaker running for the next `seconds`, and a little longer. */
function stayAwake(context: AudioContext, seconds = 0): void {
  const now = performance.now();
  if (isAsleep) wakingUntil = now + WAKING_MS;
  if (isAsleep || context.state !== 'running') context.resume().catch(() => undefined);
  isAsleep = false;
  sleepAt = Math.max(sleepAt, now + seconds * 1000 + SLEEP_AFTER_MS);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => {
    isAsleep = context.state === 'running';
    if (isAsleep) context.suspend().catch(() => undefined);
  }, sleepAt - now);
}

export function speakerOn<Context extends BaseAudioContext>(context: Context): Speaker<Context> {
  const output = context.createDynamicsCompressor();
  output.connect(context.destination);
  const hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  hiss.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  return { context, output, hiss };
}

function unlock(): void {
  if (preferences.current.muted || !globalThis.AudioContext) return;
  audio ??= speakerOn(new AudioContext());
  stayAwake(audio.context);
}

// It keeps listening, because iOS locks sound again after a swipe or when the screen locks.
for (const type of ['click', 'touchend', 'keydown']) globalThis.addEventListener?.(type, unlock);
// This loads after the first screen, when Play may already have been pressed.
if (globalThis.navigator?.userActivation?.hasBeenActive) unlock();

/** The device's speaker, unless sound is muted or the browser has not allowed it yet. */
export function liveSpeaker(): Speaker | undefined {
  if (preferences.current.muted || !audio) return undefined;
  stayAwake(audio.context);
  return audio.context.state === 'running' || performance.now() < wakingUntil ? audio : undefined;
}

/** Whether they could be played. */
export function playNotes(notes: readonly Note[]): boolean {
  const speaker = liveSpeaker();
  if (speaker) scheduleNotes(speaker, notes, speaker.context.currentTime);
  return !!speaker;
}

/** `from` is a time on the audio clock, from which each note's `after` counts. */
export function scheduleNotes(
  { context, output, hiss }: Speaker,
  notes: readonly Note[],
  from: number
): void {
  let lastEnd = 0;
  for (const {
    hertz,
    seconds,
    after = 0,
    to = hertz,
    wave = 'triangle',
    volume = 0.3,
    pan = 0
  } of notes) {
    const start = from + after;
    const end = start + seconds;
    // Nodes are what a note costs. A panner in the middle would only make it this much softer.
    const peak = pan ? volume : volume * Math.SQRT1_2;
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(SILENT, start);
    level.gain.exponentialRampToValueAtTime(peak, start + 0.006);
    level.gain.exponentialRampToValueAtTime(SILENT, end);
    (pan ? level.connect(new StereoPannerNode(context, { pan })) : level).connect(output);

    const voice =
      wave === 'noise'
        ? new BiquadFilterNode(context)
        : new OscillatorNode(context, { type: wave });
    const source =
      voice instanceof OscillatorNode
        ? voice
        : new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
    if (source !== voice) source.connect(voice);
    voice.frequency.value = hertz;
    if (to !== hertz)
      voice.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    voice.connect(level);
    source.start(start);
    source.stop(end);
    lastEnd = Math.max(lastEnd, end);
  }
  if (lastEnd && context === audio?.context)
    stayAwake(audio.context, lastEnd - context.currentTime);
}
