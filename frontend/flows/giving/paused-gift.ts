import type { PublicGuest } from '#shared/contracts/guests';
import { stored } from '../../base/stored';

/** The guest whose gift waits while its sender buys the stars for it. */
export const pausedGift = stored<PublicGuest>('sessionStorage', 'paused-gift');

/** In the dashboard's query, reopens that gift. */
export const RESUME_GIFT = 'resume-gift';
