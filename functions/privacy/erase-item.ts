import { isDeepStrictEqual } from 'node:util';
import { searchForm } from '#shared/text';
import { idFrom } from '../base/ids';
import { dropEmptySupporter, unnameSupporter } from '../fold/erase-supporter';
import { needsRedaction, redactEntry } from '../ledger/redact-entry';
import { entries, ENTRY_PREFIX } from '../store/entities/entries';
import { ERASED_VIEWER } from '../store/entities/erasures';
import { supporterTallies } from '../store/entities/tallies';
import { reword } from '../store/reword';
import type { Item } from '../store/slot';
import { getItems } from '../store/table';
import { atomically } from '../store/transaction';
import { placeOf, type Eraser } from './eraser';
import type { Person } from './person';

/** What the item should hold instead, if anything. */
function erasedData(item: Item | undefined, eraser: Eraser): unknown {
  const data = item && eraser.data(item);
  // The table keeps no field that is undefined.
  const stored: unknown = data && JSON.parse(JSON.stringify(data));
  return isDeepStrictEqual(stored, item?.data) ? undefined : stored;
}

async function eraseSupporter(item: Item, person: Person): Promise<boolean> {
  const place = { showId: item.pk.split('#').at(-2) ?? '', id: item.sk };
  const { stars, about } = supporterTallies.slot(place.id, place.showId).open(item);
  if (!about.supporter || about.supporter.name === ERASED_VIEWER) return false;
  if (person.kind === 'viewer' && person.sendsAs(place.id)) {
    await unnameSupporter(place);
    return true;
  }
  // An approval can name a tally after its stars have been moved.
  const isByName = person.traces.names.some(
    (name) => idFrom('name', searchForm(name)) === place.id,
  );
  if (stars !== 0 || !(isByName || person.sendsAs(place.id))) return false;
  await dropEmptySupporter(place);
  return true;
}

/** Takes the person's words out of one item of the table, and says whether it held any. */
export async function eraseItem(item: Item, person: Person, eraser: Eraser): Promise<boolean> {
  const key = { pk: item.pk, sk: item.sk };
  switch (placeOf(item)) {
    case 'ACCOUNT':
      if (!item.sk.startsWith(ENTRY_PREFIX) || !needsRedaction(entries.read(item), eraser.entry))
        return false;
      await redactEntry(key, eraser.entry);
      return true;
    case 'SHOW-SUPPORTERS':
      return person.kind !== 'guest' && eraseSupporter(item, person);
    default:
      if (!erasedData(item, eraser)) return false;
      await atomically(async (tx) => {
        const [latest] = await getItems([key]);
        const data = erasedData(latest, eraser);
        if (latest && data) tx.add(reword(latest, data));
      });
      return true;
  }
}
