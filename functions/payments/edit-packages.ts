import type { StarPackage } from '#shared/contracts/stars';
import { limits } from '#shared/limits';
import { formatCents, formatStars } from '#shared/money';
import type { Attempt } from '../base/attempt';
import { badInput, conflict } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { once } from '../store/entities/receipts';
import { packagesSlot } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';
import { findPackage } from './packages';

type Fields = Omit<StarPackage, 'description'> & { description: string | null };

function checkedPackage(fields: Fields): StarPackage {
  if (fields.startsAt && fields.endsAt && fields.endsAt <= fields.startsAt) {
    throw badInput('The offer must end after it starts.');
  }
  return { ...fields, description: fields.description ?? '' };
}

function describePackage({ name, stars, priceCents }: StarPackage): string {
  return `${name} (${formatStars(stars)} for ${formatCents(priceCents)})`;
}

async function announced<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  await announce({ topic: 'packages' });
  return result;
}

export function createPackage(
  admin: UserProfile,
  attempt: Attempt,
  fields: Partial<Fields> & Pick<Fields, 'name' | 'stars' | 'priceCents'>,
): Promise<{ package: StarPackage }> {
  const unset = { description: '', special: false, startsAt: null, endsAt: null };
  return announced(
    once(attempt, async (tx) => {
      const { packages } = await tx.read(packagesSlot());
      if (packages.length >= limits.packages)
        throw conflict('too_many', `The store holds at most ${limits.packages} packages.`);
      const added = checkedPackage({ id: attempt.id, ...unset, ...fields });
      tx.save(packagesSlot(), { packages: [...packages, added] });
      tx.add(activity(admin, 'money', `Added the package ${describePackage(added)}`));
      return { package: added };
    }),
  );
}

export function updatePackage(
  admin: UserProfile,
  id: string,
  changes: Partial<Fields>,
): Promise<StarPackage> {
  return announced(
    atomically(async (tx) => {
      const { packages } = await tx.read(packagesSlot());
      const before = findPackage(packages, id);
      const after = checkedPackage({ ...before, ...changes });
      const summary = `Changed the package ${describePackage(before)} to ${describePackage(after)}`;
      tx.save(packagesSlot(), { packages: packages.with(packages.indexOf(before), after) });
      tx.add(activity(admin, 'money', summary));
      return after;
    }),
  );
}

export function deletePackage(admin: UserProfile, id: string): Promise<StarPackage> {
  return announced(
    atomically(async (tx) => {
      const { packages } = await tx.read(packagesSlot());
      const deleted = findPackage(packages, id);
      tx.save(packagesSlot(), { packages: packages.filter((each) => each !== deleted) });
      tx.add(activity(admin, 'money', `Deleted the package ${describePackage(deleted)}`));
      return deleted;
    }),
  );
}
