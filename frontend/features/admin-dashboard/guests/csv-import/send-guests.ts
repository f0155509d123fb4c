import { api } from '../../../../api/client';
import type { ListedGuest } from './read-guest-list';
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
  for (const batch of splitIntoBatches(guests)) {
    onProgress(checked.length / guests.length);
    const { rows } = await api('POST /api/guests/import', { body: { guests: batch, preview } });
    checked.push(...batch.map((guest, i) => ({ ...guest, isNew: rows[i]?.outcome === 'new' })));
  }
  return checked;
}
