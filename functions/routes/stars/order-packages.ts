import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { packagesSlot } from '../../store/entities/settings';

export const handler = route(starRoutes.orderPackages, async ({ caller, body: { ids } }) => {
  // A package that another admin has just added goes last.
  const place = (id: string): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  const reply = await changeSetting(
    caller,
    packagesSlot(),
    'Reordered the packages',
    ({ packages }) => ({
      packages: packages.toSorted((a, b) => place(a.id) - place(b.id)),
    }),
  );
  await announce({ topic: 'packages' });
  return reply;
});
