import { isDeepStrictEqual } from 'node:util';
import type { Books } from '#shared/contracts/books';
import { daysOf, figuresOf } from './month-model';
import type { World } from './world';

/** All that a true fee changes when it replaces an estimate. */
const MOVED_BY_FEES = /cardFee|stillEstimated|net|held|producer/;

async function readBooks(world: World, month: number): Promise<Books> {
  const { books } = await world.owner.api('GET /api/admin/books', { query: daysOf(month) });
  return books ?? readBooks(world, month);
}

function flat(figures: object, prefix = ''): [string, number][] {
  return Object.entries(figures).flatMap(([name, figure]): [string, number][] =>
    typeof figure === 'object' ? flat(figure, `${name}.`) : [[prefix + name, figure]],
  );
}

/** Each pair must be equal, to the cent. */
function tieOuts({ opening, closing, ...month }: Books): Record<string, [number, number]> {
  const { netCents, outsideCents, guestEarnedCents, writtenOffCents, paidOutCents } = month;
  const [owedBefore = 0, owed = 0] = [opening, closing].map((b) => b.owedCents - b.overpaidCents);
  const unspentRise = closing.unspentCents - opening.unspentCents;
  const costs = month.reversedCents + month.cardFeeCents + month.disputeFeeCents;
  return {
    'net takings': [netCents, month.paidCents - costs],
    "producer's part": [
      month.producerCents,
      netCents + outsideCents - guestEarnedCents + writtenOffCents - unspentRise,
    ],
    'money held': [closing.heldCents, opening.heldCents + netCents + outsideCents - paidOutCents],
    "guests' balances": [owed, owedBefore + guestEarnedCents - paidOutCents - writtenOffCents],
    'closing balances': [closing.heldCents, owed + closing.unspentCents + closing.producerCents],
  };
}

/** Compares the books of the months that have ended, from this one on. */
export async function compareMonths(world: World, first: number): Promise<void> {
  const { model, months, problems } = world;
  for (const [month, ended] of months.entries()) {
    if (month < first) continue;
    const books = await readBooks(world, month);
    const found = new Map(flat(books));
    const expected = figuresOf(model, month, ended.closing, months[month - 1]?.closing);
    for (const [name, figure] of Object.entries(expected))
      world.differ(`${name} from ${books.from}`, found.get(name), figure);
    for (const [name, [left, right]] of Object.entries(tieOuts(books)))
      if (left !== right) problems.push(`No tie-out of the ${name} from ${books.from}.`);

    const fixed = [...found].filter(([name]) => !MOVED_BY_FEES.test(name));
    if (!isDeepStrictEqual((ended.firstRead ??= fixed), fixed))
      problems.push(`The month from ${books.from} changed after it had ended.`);
  }
}
