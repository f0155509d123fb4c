import { searchForm } from '#shared/text';
import { api } from '../../../api/client';
import type { ListedGuest } from './read-guest';
import { splitIntoBatches } from './split-into-batches';

export interface CheckedGuest extends ListedGuest {
  isNew: boolean;
}

/** Imports a list, or with `preview` only asks who is new. Known guests are skipped either way. */
export async function sendGuests(
  guests: ListedGuest[],
  preview: boolean,
  onProgress: (fraction: number) => void,
): Promise<CheckedGuest[]> {
  const checked: CheckedGuest[] = [];
  // A preview stores nothing, so the server cannot see that a row repeats one in an earlier batch.
  const seen = new Set<string>();
  for (const batch of splitIntoBatches(guests)) {
    onProgress(checked.length / guests.length);
    const { rows } = await api('POST /api/guests/import', { body: { guests: batch, preview } });
    batch.forEach((guest, index) => {
      const person = guest.email ?? searchForm(guest.name);
      checked.push({ ...guest, isNew: rows[index]?.outcome === 'new' && !seen.has(person) });
      seen.add(person);
    });
  }
  return checked;
}
