import type { StarPackage } from '#shared/contracts/stars';
import { limits } from '#shared/limits';
import { formatMoney } from '#shared/format-money';
import { formatStars } from '#shared/money';
import type { Attempt } from '../base/attempt';
import { badInput, conflict } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { once } from '../store/entities/receipts';
import { packagesSlot, rulesSlot } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';
import { findPackage } from './packages';
import { assertChargeable } from '../settings/amount-limits';

type Fields = Omit<StarPackage, 'description'> & { description: string | null };

function checkedPackage(fields: Fields, currency: string): StarPackage {
  assertChargeable('Price', fields.priceCents, currency);
  if (fields.startsAt && fields.endsAt && fields.endsAt <= fields.startsAt) {
    throw badInput('The offer must end after it starts.');
  }
  return { ...fields, description: fields.description ?? '' };
}

function describePackage({ name, stars, priceCents }: StarPackage, currency: string): string {
  return `${name} (${formatStars(stars)} for ${formatMoney(priceCents, currency)})`;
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
      const [{ packages }, { currency }] = await tx.readAll([packagesSlot(), rulesSlot()]);
      if (packages.length >= limits.packages)
        throw conflict('too_many', `The store holds at most ${limits.packages} packages.`);
      const added = checkedPackage({ id: attempt.id, ...unset, ...fields }, currency);
      tx.save(packagesSlot(), { packages: [...packages, added] });
      tx.add(activity(admin, 'money', `Added the package ${describePackage(added, currency)}`));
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
      const [{ packages }, { currency }] = await tx.readAll([packagesSlot(), rulesSlot()]);
      const before = findPackage(packages, id);
      const after = checkedPackage({ ...before, ...changes }, currency);
      const summary = `Changed the package ${describePackage(before, currency)} to ${describePackage(after, currency)}`;
      tx.save(packagesSlot(), { packages: packages.with(packages.indexOf(before), after) });
      tx.add(activity(admin, 'money', summary));
      return after;
    }),
  );
}

export function deletePackage(admin: UserProfile, id: string): Promise<StarPackage> {
  return announced(
    atomically(async (tx) => {
      const [{ packages }, { currency }] = await tx.readAll([packagesSlot(), rulesSlot()]);
      const deleted = findPackage(packages, id);
      tx.save(packagesSlot(), { packages: packages.filter((each) => each !== deleted) });
      tx.add(activity(admin, 'money', `Deleted the package ${describePackage(deleted, currency)}`));
      return deleted;
    }),
  );
}
