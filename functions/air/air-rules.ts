import { bansSlot } from '../store/entities/moderation';
import { filterSlot } from '../store/entities/settings';
import { readAll } from '../store/table';
import { wordFilter, type WordFilter } from './word-filter';

/** What may go on air, as of now. */
export interface AirRules extends WordFilter {
  isBanned(senderId: string | undefined): boolean;
  masked<T extends { name: string; message: string }>(alert: T): T;
}

/** The list changes rarely, and building its filter costs more than using it. */
let built = { list: '', filter: wordFilter([]) };

export async function readAirRules(): Promise<AirRules> {
  const [{ words }, { bans }] = await readAll([filterSlot(), bansSlot()]);
  if (built.list !== words.join('\n'))
    built = { list: words.join('\n'), filter: wordFilter(words) };
  const banned = new Set<string | undefined>(bans.map(({ senderId }) => senderId));
  const { find, mask } = built.filter;
  return {
    find,
    mask,
    isBanned: (senderId) => banned.has(senderId),
    masked: (alert) => ({ ...alert, name: mask(alert.name), message: mask(alert.message) }),
  };
}
