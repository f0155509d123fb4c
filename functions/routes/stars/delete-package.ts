import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { deletePackage } from '../../payments/edit-packages';

export const handler = route(starRoutes.deletePackage, async ({ caller, params }) => ({
  ok: true,
  package: await deletePackage(caller, params.id),
}));
