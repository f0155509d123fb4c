import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { flag, id, integer, line, moment, requiredLine, wholeNumber } from './fields';
import { sendStars } from './gift';
import { done, idParams } from './shapes';

const starPackage = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  stars: z.int(),
  priceCents: z.int(),
  special: z.boolean(),
  startsAt: z.string().nullable(),
  endsAt: z.string().nullable(),
});
export type StarPackage = z.infer<typeof starPackage>;

const packageFields = z.object({
  name: requiredLine('Package name'),
  description: line('Description', 300).nullish(),
  stars: integer('Stars', 1, limits.stars),
  priceCents: wholeNumber('The price'),
  special: flag('Special').optional(),
  startsAt: moment('The start').nullish(),
  endsAt: moment('The end').nullish(),
});

const packages = z.object({ packages: z.array(starPackage) });

export const starRoutes = {
  sendStars,
  listPackages: contract({
    method: 'GET',
    path: '/api/stars/packages',
    summary: 'The packages on sale now, and how long until an offer next starts or ends',
    access: 'public',
    needs: ['table:read'],
    reply: packages.extend({ changesInMs: z.int().nullable() }),
  }),
  listAllPackages: contract({
    method: 'GET',
    path: '/api/admin/packages',
    summary: 'Every package, also those outside their offer window',
    access: 'admin',
    needs: ['table:read'],
    reply: packages,
  }),
  createPackage: contract({
    method: 'POST',
    path: '/api/stars/packages',
    summary: 'Add a package',
    access: 'admin',
    needs: ['table:write', 'bus'],
    idempotent: true,
    body: packageFields,
    reply: z.object({ package: starPackage }),
  }),
  updatePackage: contract({
    method: 'PUT',
    path: '/api/stars/packages/{id}',
    summary: 'Change a package. Open orders keep their price',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    body: packageFields.partial(),
    reply: z.object({ package: starPackage }),
  }),
  deletePackage: contract({
    method: 'DELETE',
    path: '/api/stars/packages/{id}',
    summary: 'Delete a package',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    reply: done.extend({ package: starPackage }),
  }),
  orderPackages: contract({
    method: 'PUT',
    path: '/api/admin/packages/order',
    summary: 'Put the packages in this order',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: z.object({ ids: z.array(id).max(limits.packages) }),
    reply: packages,
  }),
};
