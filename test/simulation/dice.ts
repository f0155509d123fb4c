import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  chance(percent: number): boolean {
    return this.between(1, 1000) <= percent * 10;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  shuffle<T>(all: T[]): T[] {
    const left = [...all];
    return all.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  /** Dice of their own for one operation, so that its choices do not depend on the others' timing. */
  split(): Dice {
    return new Dice(this.between(0, 2 ** 31 - 1));
  }
}
