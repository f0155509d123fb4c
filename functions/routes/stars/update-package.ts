import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { updatePackage } from '../../payments/edit-packages';

export const handler = route(starRoutes.updatePackage, async ({ caller, params, body }) => ({
  package: await updatePackage(caller, params.id, body),
}));
