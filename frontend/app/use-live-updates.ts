import { useRef } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { newestContests } from '../api/newest-contests';
import { applyPushed, refresh, updateCached } from '../api/queries';
import { useSocketEvent } from '../api/socket';

function updateShow(changes: Partial<PublicShow>): void {
  applyPushed('GET /api/public/show', (show) => ({ ...show, ...changes }));
}

/** Merges the socket's events into what is on screen. Fetching the show could get the CDN's copy. */
export function useLiveUpdates(): void {
  const walletVersion = useRef(0);

  useSocketEvent('theme_updated', ({ theme }) => updateShow({ theme }));
  useSocketEvent('content_updated', ({ content }) => updateShow({ content }));
  useSocketEvent('organization_updated', ({ organization }) => updateShow({ organization }));
  useSocketEvent('settings_updated', ({ settings, pricing, locale, cardFee }) =>
    updateShow({ settings, pricing, locale, cardFee }),
  );
  useSocketEvent('overlay_updated', ({ design: { score, tiers } }) => updateShow({ score, tiers }));
  useSocketEvent('lineup_updated', ({ show, guests }) => {
    updateShow({ show, guests, ...(show && { next: null, late: null }) });
    void refresh('GET /api/guest-history/with-stats');
  });
  useSocketEvent('contests_updated', ({ contests }) => {
    // Staff are told of rehearsals, which their viewer's pages must not offer to back.
    if (contests.round?.rehearsal || contests.poll?.rehearsal) return;
    applyPushed('GET /api/public/show', (show) => ({ ...show, ...newestContests(show, contests) }));
  });
  useSocketEvent('balance_updated', ({ stars, version }) => {
    if (version < walletVersion.current) return;
    walletVersion.current = version;
    updateCached('GET /api/users/me', ({ user }) => ({ user: { ...user, stars } }));
    void refresh('GET /api/users/me/transactions');
  });
}
