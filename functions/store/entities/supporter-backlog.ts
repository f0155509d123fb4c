import * as z from 'zod';
import { entity } from '../entity';
import { partition } from '../keys';
import { take, walk } from '../query';
import { record, type Slot } from '../slot';
import type { SupporterName } from './tallies';

/** What one batch adds to one supporter's tally, and their name after it. */
export interface SupporterChange {
  id: string;
  showId?: string;
  stars: number;
  named?: SupporterName;
}

/** Changes that a batch has committed, and that the supporters' tallies do not hold yet. */
export interface Backlog {
  foldNumber: number;
  changes: SupporterChange[];
}

/** Id, stars, and the fields of the name. Their keys would double an item's write units. */
const row = z.tuple([
  z.string(),
  z.int(),
  z.tuple([z.string(), z.string(), z.boolean()], z.string()).nullable(),
]);
const rowsByShow = z.record(z.string(), z.array(row));
const backlogs = entity('supporter backlog', rowsByShow);

const backlogPartition = (): string => partition('SUPPORTER-BACKLOG');

export const backlogSlot = (foldNumber: number): Slot<z.infer<typeof rowsByShow> | undefined> =>
  record(backlogs, backlogPartition(), String(foldNumber).padStart(15, '0'));

export function rowsOf(changes: SupporterChange[]): z.infer<typeof rowsByShow> {
  const rows: z.infer<typeof rowsByShow> = {};
  for (const { id, showId = '', stars, named } of changes)
    (rows[showId] ??= []).push([
      id,
      stars,
      named
        ? [named.name, named.senderId, named.aired, ...(named.namesakeId ? [named.namesakeId] : [])]
        : null,
    ]);
  return rows;
}

/** Oldest first. There is none but for a moment in a rush, or after a fold has died. */
export async function listBacklogs(): Promise<Backlog[]> {
  return (await take(walk(backlogPartition()))).map((item) => ({
    foldNumber: Number(item.sk),
    changes: Object.entries(backlogs.read(item)).flatMap(([showId, rows]) =>
      rows.map(([id, stars, name]) => ({
        id,
        showId,
        stars,
        named: name
          ? { name: name[0], senderId: name[1], aired: name[2], namesakeId: name[3] }
          : undefined,
      })),
    ),
  }));
}
