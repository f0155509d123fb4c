import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { setUpSlot } from '../../store/entities/settings';
import { atomically } from '../../store/transaction';

export const handler = route(organizationRoutes.updateSetUp, async ({ body }) => {
  await atomically(async (tx) =>
    tx.save(setUpSlot(), { ...(await tx.read(setUpSlot())), ...body }),
  );
  return { ok: true };
});
