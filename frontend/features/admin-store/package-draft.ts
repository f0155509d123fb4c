import { changedFields } from '#shared/changed-fields';
import type { StarPackage } from '#shared/contracts/stars';
import { chargeLimits } from '#shared/currencies';
import { limits } from '#shared/limits';
import { cleanLine } from '#shared/text';
import { centsAsTyped, readCentsIn, readIntegerIn } from '../../ui/forms/number-ranges';
import { tooLong } from '../../ui/forms/too-long';
import { momentAsTyped, readMoment } from '../../ui/forms/typed-moment';
import { showLocale } from '../../base/show-locale';

export const DESCRIPTION_LENGTH = 300;

/** The package form, as typed. */
export interface TypedPackage {
  name: string;
  description: string;
  stars: string;
  price: string;
  special: boolean;
  startsAt: string;
  endsAt: string;
}

type PackageFields = Omit<StarPackage, 'id'>;

interface DraftReading {
  errors: Partial<Record<keyof TypedPackage, string>>;
  /** Known as soon as both numbers are, whatever else is missing. */
  sale?: Pick<StarPackage, 'stars' | 'priceCents'>;
  /** Present when there are no errors. */
  fields?: PackageFields;
}

export function draftOf(saved: StarPackage | undefined): TypedPackage {
  return {
    name: saved?.name ?? '',
    description: saved?.description ?? '',
    stars: saved ? String(saved.stars) : '',
    price: saved ? centsAsTyped(saved.priceCents) : '',
    special: saved?.special ?? false,
    startsAt: momentAsTyped(saved?.startsAt),
    endsAt: momentAsTyped(saved?.endsAt),
  };
}

export function readDraft(draft: TypedPackage, saved?: StarPackage): DraftReading {
  const { special } = draft;
  const name = cleanLine(draft.name);
  const description = cleanLine(draft.description);
  const stars = readIntegerIn(draft.stars, 1, limits.stars);
  const { minCents, maxCents } = chargeLimits(showLocale().currency);
  const price = readCentsIn(draft.price, minCents, maxCents);
  const start = readMoment(special ? draft.startsAt : '', saved?.startsAt);
  const end = readMoment(special ? draft.endsAt : '', saved?.endsAt);
  const startsAt = start.value ?? null;
  const endsAt = end.value ?? null;

  const errors = {
    name: name ? tooLong(name, limits.nameLength) : 'Enter a name.',
    description: tooLong(description, DESCRIPTION_LENGTH),
    stars: stars.error,
    price: price.error,
    startsAt: start.error,
    endsAt:
      startsAt && endsAt && endsAt <= startsAt ? 'The offer must end after it starts.' : end.error,
  };
  if (stars.value === undefined || price.value === undefined) return { errors };
  const sale = { stars: stars.value, priceCents: price.value };
  if (Object.values(errors).some(Boolean)) return { errors, sale };
  return { errors, sale, fields: { ...sale, name, description, special, startsAt, endsAt } };
}

/** Only what was changed in the form, so that another admin's change to the rest stays. */
export function changesTo(opened: StarPackage, fields: PackageFields): Partial<PackageFields> {
  return changedFields(readDraft(draftOf(opened), opened).fields ?? opened, fields);
}
