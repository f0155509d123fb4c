import { useState } from 'react';
import type { BuyersOrder } from '#shared/contracts/payments';
import { useMe } from '../../api/use-me';
import { stored, type Stored } from '../../base/stored';

export type OrderKind = BuyersOrder['kind'];

interface LastOrder {
  id: string;
  /** Stripe has sent the buyer back from it, so it is most likely paid. */
  returned?: boolean;
}

/**
 * The order that this browser opened last, until its buyer has been told how it ended. All tabs
 * share it. The server knows a tipper by their device, and a package's buyer by their account.
 */
export function useLastOrder(kind: OrderKind): Stored<LastOrder> {
  const userId = useMe()?.id;
  return stored('localStorage', kind === 'tip' ? 'last-order:tip' : `last-order:${userId}`);
}

/** The order whose return page the buyer left while it still said "Confirming", if any. */
export function useUnconfirmedOrderId(kind: OrderKind): string | undefined {
  const [last] = useState(useLastOrder(kind).read);
  return last?.returned ? last.id : undefined;
}
