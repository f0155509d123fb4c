import { stripeRefusalSlot, type StripeRefusal } from '../store/entities/stripe-refusal';
import { read } from '../store/table';

const SHOWN_FOR_MS = 24 * 3_600_000;

/** Stripe's latest refusal of the past day, for the dashboard and `ovation doctor`. */
export async function recentRefusal(): Promise<StripeRefusal | null> {
  const { latest } = await read(stripeRefusalSlot());
  return latest && Date.now() - Date.parse(latest.at) < SHOWN_FOR_MS ? latest : null;
}
