import { isWorthWatching } from '../payments/watch-order';
import { orderSlot } from '../store/entities/orders';
import { atomically } from '../store/transaction';
import type { Migration } from './migration';

/** Earlier releases listed every order that had a refund or a dispute, for good. */
export const watchedOrders: Migration = {
  id: 'watched-orders',
  summary: 'Putting closed refunds and disputes away',
  partition: 'ORDER',
  async migrate({ sk: id, listPk }) {
    if (!listPk) return;
    await atomically(async (tx) => {
      const order = await tx.read(orderSlot(id));
      if (!order || order.watched !== undefined) return;
      tx.save(orderSlot(id), { ...order, watched: await isWorthWatching(tx, order, []) });
    });
  },
};
