import { useEffect, useState } from 'react';

/**
 * Whether Stripe has just sent the buyer back unpaid. The mark is read once and then removed:
 * after a later payment, Back must not say that nothing was charged.
 */
export function useWasCancelled(): boolean {
  const [wasCancelled, setCancelled] = useState(() =>
    new URLSearchParams(location.search).has('cancelled'),
  );
  useEffect(() => {
    if (!wasCancelled) return;
    const address = new URL(location.href);
    address.searchParams.delete('cancelled');
    history.replaceState(history.state, '', address);
    // Back can also restore the page exactly as it was left.
    const forget = (): void => setCancelled(false);
    window.addEventListener('pagehide', forget);
    return () => window.removeEventListener('pagehide', forget);
  }, [wasCancelled]);
  return wasCancelled;
}
