import { writeFileSync } from 'node:fs';
import wavefile from 'wavefile';

type Note = readonly [midi: number, start: number, seconds: number];

const RATE = 16_000;
const PEAK = 0.6 * 2 ** 15;

const JINGLES: Record<string, readonly Note[]> = {
  // A C major arpeggio that climbs to a held chord.
  win: [
    [72, 0, 0.25],
    [76, 0.1, 0.25],
    [79, 0.2, 0.25],
    [76, 0.32, 0.55],
    [84, 0.32, 0.55],
  ],
  // Three falling notes of C minor.
  loss: [
    [67, 0, 0.28],
    [63, 0.2, 0.28],
    [60, 0.4, 0.5],
  ],
};

/** A soft chime, whose envelope starts and ends at zero so that it does not click. */
function chime([midi, start, seconds]: Note, time: number): number {
  const age = time - start;
  if (age < 0 || age > seconds) return 0;
  const phase = 2 * Math.PI * 440 * 2 ** ((midi - 69) / 12) * age;
  const envelope = Math.min(1, age / 0.008) * (1 - age / seconds) ** 2;
  return envelope * (Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.1 * Math.sin(3 * phase));
}

function synthesise(notes: readonly Note[]): number[] {
  const length = Math.ceil(RATE * Math.max(...notes.map(([, start, seconds]) => start + seconds)));
  const samples = Array.from({ length }, (_, index) => notes.reduce((sum, note) => sum + chime(note, index / RATE), 0));
  const gain = PEAK / Math.max(...samples.map(Math.abs));
  return samples.map((sample) => Math.round(sample * gain));
}

for (const [name, notes] of Object.entries(JINGLES)) {
  const wave = new wavefile.WaveFile();
  wave.fromScratch(1, RATE, '16', synthesise(notes));
  writeFileSync(new URL(`../assets/sounds/${name}.wav`, import.meta.url), wave.toBuffer());
}
