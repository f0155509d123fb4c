import { limits } from '#shared/limits';
import { Refusal } from '../base/refusal';
import { counterFor, tryCount, uncount } from '../store/entities/counters';

/**
 * Counts a checkout against its sender and then its address, so a sender who is refused uses up
 * nothing of what the neighbours share. Returns the counters, to give back once it is paid.
 */
export async function countCheckout(senderId: string, addressId: string): Promise<string[]> {
  const counted: string[] = [];
  for (const [subject, limit] of [
    [senderId, limits.unpaidCheckoutsPerDevice],
    [addressId, limits.unpaidCheckoutsPerAddress],
  ] as const) {
    const { name, secondsLeft } = counterFor(subject, limits.checkoutWindowMs);
    if (!(await tryCount(name, limit))) {
      await uncount(counted);
      const minutes = Math.ceil(secondsLeft / 60);
      throw new Refusal(
        429,
        'too_many_checkouts',
        `Too many payments were started and not finished. Please try again in ${minutes} min.`,
        secondsLeft,
      ).with({ minutes });
    }
    counted.push(name);
  }
  return counted;
}
