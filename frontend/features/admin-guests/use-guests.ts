import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Guest } from '#shared/contracts/guests';
import type { ApiError } from '../../base/api-error';
import { useGuestList } from '../../api/guest-list';
import { applyPushed, refresh, type Read } from '../../api/queries';
import { useSocketEvent, useSocketOpen } from '../../api/socket';

const POLL_MS = 5_000;

/** Every read that a change to a guest makes stale. */
export const guestReads: Read[] = [
  'GET /api/guests',
  'GET /api/guest-history/with-stats',
  'GET /api/guest-history/{id}/history',
  'GET /api/admin/shows',
  'GET /api/admin/set-up',
];

function changeGuests(change: (guest: Guest) => Guest): void {
  applyPushed('GET /api/guests', ({ guests }) => ({ guests: guests.map(change) }));
}

/** Shows a guest as the server just returned them, ahead of the next fetch. */
export function showGuest(changed: Guest): void {
  changeGuests((guest) => (guest.id === changed.id ? changed : guest));
}

/** Every guest, by name, with totals that rise as gifts land. */
export function useGuests(): UseQueryResult<{ guests: Guest[] }, ApiError> {
  const totalsVersion = useRef(0);
  useSocketEvent('totals', ({ totals }) => {
    if (totals.version < totalsVersion.current) return;
    totalsVersion.current = totals.version;
    changeGuests((guest) => ({
      ...guest,
      accumulatedStars: totals.guests[guest.id] ?? guest.accumulatedStars,
      showStars: totals.guestShowStars[guest.id] ?? guest.showStars,
    }));
  });
  useSocketEvent('lineup_updated', () => void refresh(...guestReads));

  const isPushed = useSocketOpen();
  useEffect(() => {
    // A gift may have landed between the last read and the socket's opening.
    if (isPushed) void refresh('GET /api/guests');
  }, [isPushed]);
  return useGuestList('GET /api/guests', {}, { refetchInterval: isPushed ? false : POLL_MS });
}
