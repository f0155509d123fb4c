import type { Reply } from '#shared/contracts/index';
import { api } from '../../api/client';
import { saveFile } from '../../ui/save-file';

/** Reads every part, and saves them as one JSON file. */
export async function downloadOwnData(): Promise<void> {
  let part: Reply<'GET /api/users/me/data'> = await api('GET /api/users/me/data');
  const { user, transactions } = part;
  while (part.resume) {
    part = await api('GET /api/users/me/data', { query: { resume: part.resume } });
    transactions.push(...part.transactions);
  }
  transactions.sort((a, b) => a.timestamp.localeCompare(b.timestamp));
  saveFile('my-data.json', 'application/json', JSON.stringify({ user, transactions }, null, 2));
}
