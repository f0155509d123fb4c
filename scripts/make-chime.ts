import { writeFileSync } from 'node:fs';
import { wavFile } from '#shared/wav';

/** Synthesizes the built-in chime: a rising major triad on a small bell. */

const RATE_HZ = 22_050;
const LENGTH_S = 1.2;
const ATTACK_S = 0.004;
const FADE_S = 0.2;
/** About −6 dBFS, which leaves room for the hosts' voices. */
const PEAK = 0.5;

/** G5, B5 and D6. */
const notes = [783.99, 987.77, 1_174.66].map((hz, index) => ({ hz, startS: index * 0.09 }));
/** A bell's higher partials are quieter, and die sooner. */
const partials = [
  { multiple: 1, level: 1, decayS: 0.3 },
  { multiple: 2, level: 0.28, decayS: 0.15 },
  { multiple: 4.2, level: 0.08, decayS: 0.05 },
];

function bell(hz: number, ageS: number): number {
  if (ageS < 0) return 0;
  const ring = partials.reduce(
    (sum, { multiple, level, decayS }) =>
      sum + level * Math.exp(-ageS / decayS) * Math.sin(2 * Math.PI * hz * multiple * ageS),
    0,
  );
  return ring * Math.min(1, ageS / ATTACK_S);
}

const wave = Array.from({ length: RATE_HZ * LENGTH_S }, (_, sample) => {
  const timeS = sample / RATE_HZ;
  const chord = notes.reduce((sum, { hz, startS }) => sum + bell(hz, timeS - startS), 0);
  return chord * Math.min(1, (LENGTH_S - timeS) / FADE_S);
});
const scale = (PEAK * 0x7fff) / Math.max(...wave.map(Math.abs));
const samples = Int16Array.from(wave, (value) => Math.round(value * scale));

writeFileSync(
  new URL('../frontend/base/chime.wav', import.meta.url),
  wavFile(new Uint8Array(samples.buffer), RATE_HZ),
);
