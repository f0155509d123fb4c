import { overlayRoutes } from '#shared/contracts/overlay';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { mergeTiers } from '../../settings/merge-tiers';
import { designSlot } from '../../store/entities/overlay';

export const handler = route(overlayRoutes.saveDesign, async ({ caller, body }) => {
  const { tiersBefore, ...changes } = body;
  const design = await changeSetting(
    caller,
    designSlot(),
    "Changed the overlay's design",
    (before) => {
      const tiers = changes.tiers
        ? mergeTiers(tiersBefore ?? before.tiers, changes.tiers, before.tiers)
        : before.tiers;
      return {
        ...before,
        ...changes,
        goal: { ...before.goal, ...changes.goal },
        tiers: tiers.toSorted((a, b) => a.minStars - b.minStars),
      };
    },
  );
  await announce({ topic: 'overlay' });
  return { design };
});
