import { now, randomId } from '../../base/ids';
import {
  allShards,
  expiresIn,
  keyText,
  partition,
  shardOf,
  type IndexKeys,
  type Key,
} from '../keys';
import { count, take, walkShards } from '../query';
import { record } from '../slot';
import { getItems } from '../table';
import { insert, type Write } from '../transaction';
import { entries, ENTRY_PREFIX, type Entry } from './entries';
import { cues, FEED_DAYS, type Cue, type UnnumberedAlert } from './feed';

/** An entry or cue that the fold has yet to mark. */
export interface Unfolded {
  key: Key;
  data: Entry | Cue;
  /** Only once an erasure has changed its words. */
  version?: number;
}

/** Keeps an entry or cue in the `due` index, for the sweep, until the fold marks it. */
export function awaitingFold(kind: 'entry' | 'cue', id: string, at: string): IndexKeys {
  return { duePk: shardOf('UNFOLDED', id), dueSk: `${kind}#${at}` };
}

const cueKey = (id: string): Key => ({ pk: partition('CUE', id), sk: ENTRY_PREFIX + id });

function cueOf(asked: Pick<Cue, 'drafts' | 'reranks'>, at: string, id = randomId()): Write {
  const { pk, sk } = cueKey(id);
  const slot = record(cues, pk, sk, () => ({
    ...awaitingFold('cue', id, at),
    ...expiresIn(FEED_DAYS),
  }));
  return insert(slot, { kind: 'cue', id, at, ...asked });
}

/** Asks the fold to put these alerts on air. */
export function cue(alerts: UnnumberedAlert[], at: string = now(), id?: string): Write {
  return cueOf({ drafts: alerts }, at, id);
}

/** Once this commits, the cue's alerts are in the feed or never will be: no fold can mark it. */
export function cancelCue(id: string): Write {
  return { Delete: { Key: cueKey(id) } };
}

/** Has the fold look at its leaders after a change of the bans, though no gift may come. */
export function rankingCue(reranks: boolean): Write {
  return cueOf({ drafts: [], reranks }, now());
}

/** Those of these items that bear no mark, oldest first. Keys may repeat, and come in any order. */
export async function readUnfolded(keys: Key[]): Promise<Unfolded[]> {
  const items = await getItems([...new Map(keys.map((key) => [keyText(key), key])).values()]);
  return items
    .flatMap((item) => {
      if (!item || item.fold) return [];
      const kind = item.pk.startsWith(partition('CUE', '')) ? cues : entries;
      return { key: { pk: item.pk, sk: item.sk }, data: kind.read(item), version: item.version };
    })
    .sort((a, b) => a.data.at.localeCompare(b.data.at));
}

/** The keys of all that is unfolded, with when each was written. The index lags a little. */
export async function* walkUnfolded(): AsyncGenerator<{ key: Key; at: string }> {
  for await (const { pk, sk, dueSk = '' } of walkShards(allShards('UNFOLDED'), { index: 'due' })) {
    yield { key: { pk, sk }, at: dueSk.slice(dueSk.indexOf('#') + 1) };
  }
}

export async function countUnfoldedEntries(): Promise<number> {
  const counts = await Promise.all(
    allShards('UNFOLDED').map((pk) => count(pk, { index: 'due', prefix: 'entry#' })),
  );
  return counts.reduce((sum, each) => sum + each);
}

/** When the oldest entry that awaits the fold was written, if any does. */
export async function oldestUnfoldedAt(): Promise<string | undefined> {
  const prefix = 'entry#';
  const [oldest] = await take(
    walkShards(allShards('UNFOLDED'), { index: 'due', prefix, expected: 1 }),
    1,
  );
  return oldest?.dueSk?.slice(prefix.length);
}
