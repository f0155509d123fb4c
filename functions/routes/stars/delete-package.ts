import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../runtime/route';
import { describePackage, findPackage } from '../../show/packages';
import { activity } from '../../store/activity';
import { packagesSlot } from '../../store/settings';
import { atomically } from '../../store/transaction';

export const handler = route(starRoutes.deletePackage, ({ caller, params }) =>
  atomically(async (tx) => {
    const { packages } = await tx.read(packagesSlot());
    const deleted = findPackage(packages, params.id);
    tx.save(packagesSlot(), { packages: packages.filter((each) => each !== deleted) });
    tx.add(activity(caller, 'money', `Deleted the package ${describePackage(deleted)}`));
    return { ok: true, package: deleted };
  }),
);
