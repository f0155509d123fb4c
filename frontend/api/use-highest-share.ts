import { useGuestList } from './guest-list';

const DEFAULT_SHARE_PERCENT = 100;

/** The largest share that any guest has, once it is known. Without guests, that of a new one. */
export function useHighestShare(): number | undefined {
  const guests = useGuestList('GET /api/guests').data?.guests;
  if (!guests) return undefined;
  const shares = guests.map((guest) => guest.sharePercent ?? DEFAULT_SHARE_PERCENT);
  return shares.length > 0 ? Math.max(...shares) : DEFAULT_SHARE_PERCENT;
}
