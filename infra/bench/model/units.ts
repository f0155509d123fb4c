import { marshall } from '@aws-sdk/util-dynamodb';
import { isDeepStrictEqual } from 'node:util';
import { tableDefinition } from '#functions/store/definition';
import { itemBytes } from '../../local/dynamodb/effects';
import type { Item as TypedItem } from '../../local/dynamodb/protocol';
import { sum } from '../statistics';
import type { Use } from './calls';

export type Row = Record<string, unknown>;

export function bytesOf(row: Row | undefined): number {
  return row ? itemBytes(marshall(row, { removeUndefinedValues: true }) as TypedItem) : 0;
}

/** A unit reads 4 kB, or twice that if it may be stale. Finding nothing costs as much as 4 kB. */
export function readUnitsFor(rows: (Row | undefined)[], consistent: boolean): number {
  return Math.max(1, Math.ceil(sum(rows.map(bytesOf)) / 4096)) * (consistent ? 1 : 0.5);
}

/** A unit writes 1 kB, of the larger of the item before and after. */
function writeUnitsFor(...rows: (Row | undefined)[]): number {
  return Math.max(1, Math.ceil(Math.max(...rows.map(bytesOf)) / 1024));
}

export function placeOf({ pk, sk }: Row): Pick<Use, 'partition' | 'item'> {
  return { partition: String(pk), item: `${pk} ${sk}` };
}

/** An index pays only when its own copy changes, and twice if the copy moves to another key. */
function indexUses(before: Row | undefined, after: Row | undefined): Use[] {
  return Object.entries(tableDefinition.indexes).flatMap(([name, index]) => {
    const { partitionKey, sortKey, projects } = index;
    const kept: string[] = ['pk', 'sk', partitionKey, sortKey, ...projects];
    const [was, is] = [before, after].map((row) =>
      row?.[partitionKey] ? Object.fromEntries(kept.map((key) => [key, row[key]])) : undefined,
    );
    if (isDeepStrictEqual(was, is)) return [];
    const stays = was?.[partitionKey] === is?.[partitionKey] && was?.[sortKey] === is?.[sortKey];
    const writes = stays ? [[was, is]] : [[was], [is]].filter(([copy]) => copy);
    return writes.map((copies) => ({
      partition: `${name}:${copies[0]?.[partitionKey]}`,
      readUnits: 0,
      writeUnits: writeUnitsFor(...copies),
    }));
  });
}

/** A transaction writes each item twice, to prepare and to commit. Indexes follow once. */
export function writeUses(
  key: Row,
  { before, after }: { before?: Row; after?: Row },
  { inTransaction = false, versioned = false } = {},
): Use[] {
  const writeUnits = writeUnitsFor(before, after) * (inTransaction ? 2 : 1);
  return [{ ...placeOf(key), readUnits: 0, writeUnits, versioned }, ...indexUses(before, after)];
}
