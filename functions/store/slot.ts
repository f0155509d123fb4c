import { createHash } from 'node:crypto';
import { config } from '../base/config';
import { FORMAT_VERSION } from './definition';

export interface Key {
  pk: string;
  sk: string;
}

/** An item's place in the indexes, and when it expires (epoch seconds). */
export interface Filing {
  listPk?: string;
  listSk?: string;
  duePk?: string;
  dueSk?: string;
  expiresAt?: number;
}

export interface Item extends Key, Filing {
  format: number;
  data?: unknown;
  /** Rises with every write to an item that changes. */
  version?: number;
  /** Wallets and tallies keep their numbers beside the keys, where an update can add to them. */
  [counter: string]: unknown;
}

/** A typed place in the table. */
export interface Slot<T> {
  key: Key;
  open(item: Item | undefined): T;
  file?(value: NonNullable<T>): Filing;
}

export function partition(...parts: (string | number)[]): string {
  return [config.orgId(), ...parts].join('#');
}

/** A slot that is empty until something is saved in it. */
export function record<T>(
  pk: string,
  sk: string,
  file?: (value: T) => Filing,
): Slot<T | undefined> {
  return { key: { pk, sk }, open: (item) => item?.data as T | undefined, file };
}

/** A slot that always has a value. Each has its own partition, and so its own 3,000 reads a second. */
export function setting<T extends object>(name: string, defaults: T): Slot<T> {
  return {
    key: { pk: partition('SETTINGS', name), sk: 'VALUE' },
    open: (item) => ({ ...defaults, ...(item?.data as Partial<T> | undefined) }),
  };
}

export function itemFor<T>(slot: Slot<T>, value: NonNullable<T>): Item {
  return { ...slot.key, ...slot.file?.(value), format: FORMAT_VERSION, data: value };
}

export function expiresIn(days: number): Filing {
  return { expiresAt: Math.ceil(Date.now() / 1000 + days * 86_400) };
}

/** A partition key takes 1,000 write units a second, so whatever every gift joins is spread out. */
const SHARDS = 8;

export function shardOf(name: string, id: string): string {
  return partition(name, createHash('sha256').update(id).digest().readUInt8(0) % SHARDS);
}

export function allShards(name: string): string[] {
  return Array.from({ length: SHARDS }, (_, shard) => partition(name, shard));
}

/** A number as a sort key. */
export function padded(count: number): string {
  return String(count).padStart(16, '0');
}
