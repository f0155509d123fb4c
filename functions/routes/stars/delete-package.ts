import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { describePackage, findPackage } from '../../payments/packages';
import { announce } from '../../services/bus';
import { activity } from '../../store/entities/activity';
import { packagesSlot } from '../../store/entities/settings';
import { atomically } from '../../store/transaction';

export const handler = route(starRoutes.deletePackage, async ({ caller, params }) => {
  const reply = await atomically(async (tx) => {
    const { packages } = await tx.read(packagesSlot());
    const deleted = findPackage(packages, params.id);
    tx.save(packagesSlot(), { packages: packages.filter((each) => each !== deleted) });
    tx.add(activity(caller, 'money', `Deleted the package ${describePackage(deleted)}`));
    return { ok: true, package: deleted };
  });
  await announce({ topic: 'packages' });
  return reply;
});
