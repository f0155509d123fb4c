import { overlayRoutes } from '#shared/contracts/overlay';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { designSlot } from '../../store/entities/overlay';

export const handler = route(overlayRoutes.saveDesign, async ({ caller, body }) => {
  const design = await changeSetting(
    caller,
    designSlot(),
    "Changed the overlay's design",
    (before) => ({
      ...before,
      ...body,
      tiers: (body.tiers ?? before.tiers).toSorted((a, b) => a.minStars - b.minStars),
    }),
  );
  await announce({ topic: 'overlay' });
  return { design };
});
