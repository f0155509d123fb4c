import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { createPackage } from '../../payments/edit-packages';

export const handler = route(starRoutes.createPackage, ({ caller, attempt, body }) =>
  createPackage(caller, attempt, body),
);
