import { lineupSlot, listShowsPart, showSlot, type StoredShow } from '../store/entities/shows';
import { START } from '../store/parts';
import { read } from '../store/table';

/** The show that started last leads the first part, however long ago its draft was made. */
export async function showsPart(from: string): Promise<{ shows: StoredShow[]; resume?: string }> {
  const [{ values, resume }, { show, last }] = await Promise.all([
    listShowsPart(from),
    read(lineupSlot()),
  ]);
  const latestId = (show ?? last)?.id;
  const latest = from === START && latestId ? await read(showSlot(latestId)) : undefined;
  const others = values
    .filter(({ id }) => id !== latestId)
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  return { shows: latest ? [latest, ...others] : others, resume };
}
