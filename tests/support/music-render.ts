// Bundled and run in a browser by music.spec.ts. It renders sound to samples, and measures them.
import { scheduleNotes, speakerOn } from '$lib/device/sound';
import { MusicPlayer } from '$lib/thrifty/ui/play/music-player';
import { beatsPerMinute, tensionOf } from '$lib/thrifty/ui/play/music-score';
import { soundsFor } from '$lib/thrifty/ui/play/sounds';

const RATE = 44_100;
const SLICE = 64;

/** Calls `act` every 80 ms of the audio clock, as the page's timer does. */
async function render(seconds, prepare) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const act = prepare(speakerOn(context));
  for (let time = 0.08; time < seconds - 0.08; time += 0.08)
    void context.suspend(time).then(() => (act(time), context.resume()));
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The tempo at which the sound's onsets best repeat after one, two and four beats. */
function heardTempo(samples) {
  const levels = Array.from({ length: samples.length / SLICE }, (_, at) =>
    peakOf(samples.subarray(at * SLICE, (at + 8) * SLICE))
  );
  const onsets = levels.map((level, at) => Math.max(0, level - (levels[at - 4] ?? level)));
  const repeatAfter = (beats, tempo) => {
    const lag = Math.round((beats * 60 * RATE) / SLICE / tempo);
    return onsets.reduce((sum, onset, at) => sum + onset * (onsets[at + lag] ?? 0), 0);
  };
  const fit = (tempo) => repeatAfter(1, tempo) + repeatAfter(2, tempo) + repeatAfter(4, tempo);
  const tempos = Array.from({ length: 301 }, (_, at) => 100 + at / 4);
  const fits = tempos.map(fit);
  return tempos[fits.indexOf(Math.max(...fits))];
}

const tensionAt = (round, clock) => tensionOf({ phase: 'play', round, clock, lowTime: clock < 5 });

function musicOn(speaker, tension, stopAt = Infinity) {
  const player = new MusicPlayer(speaker);
  let isStopped = false;
  return (time) => {
    if (time < stopAt) player.book(tension);
    else if (!isStopped) player.stop();
    isStopped = time >= stopAt;
  };
}

const BOUGHT = [{ type: 'bought', slot: 0 }];

self.sound = {
  async music(round, clock) {
    const tension = tensionAt(round, clock);
    const samples = await render(8, (speaker) => musicOn(speaker, tension));
    return { peak: peakOf(samples), heard: heardTempo(samples), written: beatsPerMinute(tension) };
  },
  /** The peak of a catch and these moments, alone or over the loudest music. */
  async effectPeak(moments, withMusic) {
    const samples = await render(3, (speaker) => {
      scheduleNotes(speaker, soundsFor(moments.includes('bust') ? [] : BOUGHT, moments), 1.08);
      return withMusic ? musicOn(speaker, tensionAt(5, 3)) : () => undefined;
    });
    return peakOf(samples);
  },
  async peakAfterStop() {
    const samples = await render(2, (speaker) => musicOn(speaker, tensionAt(5, 3), 0.95));
    return peakOf(samples.subarray(RATE));
  }
};
