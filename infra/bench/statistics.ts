export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** By nearest rank, so the result is one of the samples. */
export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5);
}

/** Takes each sample once a round, in turns, so that a busy moment falls on all of them alike. */
export async function interleave<Name extends string, Sample>(
  rounds: number,
  takers: Record<Name, () => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(takers) as Name[];
  const samples = {} as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      (samples[name] ??= []).push(await takers[name]());
    }
  }
  return samples;
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
