import { saveWithSlugs } from '../guests/slugs';
import { guestSlot } from '../store/entities/guests';
import { atomically } from '../store/transaction';
import type { Migration } from './migration';

export const guestSlugs: Migration = {
  id: 'guest-slugs',
  summary: 'Giving each guest a short link',
  partition: 'GUESTS',
  migrate: ({ sk: id }) =>
    atomically(async (tx) => {
      const guest = await tx.read(guestSlot(id));
      if (guest && !guest.slug && !guest.deletedAt) await saveWithSlugs(tx, [guest]);
    }),
};
