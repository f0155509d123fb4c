import { starRoutes } from '#shared/contracts/stars';
import { limits } from '#shared/limits';
import { conflict } from '../../base/refusal';
import { route } from '../../http/route';
import { checkedPackage, describePackage } from '../../payments/packages';
import { announce } from '../../services/bus';
import { activity } from '../../store/entities/activity';
import { once } from '../../store/entities/receipts';
import { packagesSlot } from '../../store/entities/settings';

export const handler = route(starRoutes.createPackage, async ({ caller, attempt, body }) => {
  const reply = await once(attempt, async (tx) => {
    const { packages } = await tx.read(packagesSlot());
    if (packages.length >= limits.packages)
      throw conflict('too_many', `The store holds at most ${limits.packages} packages.`);
    const added = checkedPackage({
      id: attempt.id,
      description: '',
      special: false,
      startsAt: null,
      endsAt: null,
      ...body,
    });
    tx.save(packagesSlot(), { packages: [...packages, added] });
    tx.add(activity(caller, 'money', `Added the package ${describePackage(added)}`));
    return { package: added };
  });
  await announce({ topic: 'packages' });
  return reply;
});
