import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { stored } from '../../base/stored';

/** Kept by this tab while the guest is at Stripe, which is never given it. */
export const keyWhileAway = stored<string>('sessionStorage', 'guest-key');

/** After the #, the key stays out of Referer headers and of the link previews that chat apps fetch. */
export function useGuestKey(): string | undefined {
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const given = new URLSearchParams(hash.slice(1)).get('key')?.trim();
  const isBack = !given && new URLSearchParams(search).get('from') === 'stripe';
  const kept = isBack ? keyWhileAway.read() : undefined;
  useEffect(() => {
    if (kept) void navigate({ search: '', hash: `key=${kept}` }, { replace: true });
  }, [kept, navigate]);
  return given || kept;
}
