import type { Organization } from '#shared/contracts/organization';
import type { GuestProfile } from '../store/entities/guests';
import { DEFAULT_NAME } from '../store/entities/settings';

export const DEMO_NAME = 'Demo Show';
export const DEMO_PLAN_IDS = { round: 'demo-round', poll: 'demo-poll' };
export const DEMO_GUEST_SUFFIX = ' (demo)';

/** A demo guest whom the producer has renamed is their own. */
export function isDemoGuest({ name }: Pick<GuestProfile, 'name'>, { demo }: Organization): boolean {
  return demo && name.endsWith(DEMO_GUEST_SUFFIX);
}

export function hasOwnName({ name, demo }: Organization): boolean {
  return name !== DEFAULT_NAME && !(demo && name === DEMO_NAME);
}
