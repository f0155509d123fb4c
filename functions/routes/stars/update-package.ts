import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { checkedPackage, describePackage, findPackage } from '../../payments/packages';
import { announce } from '../../services/bus';
import { activity } from '../../store/entities/activity';
import { packagesSlot } from '../../store/entities/settings';
import { atomically } from '../../store/transaction';

export const handler = route(starRoutes.updatePackage, async ({ caller, params, body }) => {
  const reply = await atomically(async (tx) => {
    const { packages } = await tx.read(packagesSlot());
    const before = findPackage(packages, params.id);
    const after = checkedPackage({ ...before, ...body });
    tx.save(packagesSlot(), { packages: packages.with(packages.indexOf(before), after) });
    tx.add(
      activity(
        caller,
        'money',
        `Changed the package ${describePackage(before)} to ${describePackage(after)}`,
      ),
    );
    return { package: after };
  });
  await announce({ topic: 'packages' });
  return reply;
});
