import { settingsRoutes } from '#shared/contracts/settings';
import { maskQueuedAlerts } from '../../air/mask-queued';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { filterSlot } from '../../store/entities/settings';

export const handler = route(settingsRoutes.saveModeration, async ({ caller, body }) => {
  const saved = await changeSetting(
    caller,
    filterSlot(),
    (before, after) => `Changed the rule for links from ${before.links} to ${after.links}`,
    (before) => ({ ...before, ...body }),
  );
  if (body.links === 'mask') await maskQueuedAlerts();
  return saved;
});
