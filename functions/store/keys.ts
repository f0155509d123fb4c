import { createHash } from 'node:crypto';
import { config } from '../base/config';

export interface Key {
  pk: string;
  sk: string;
}

/** An item's place in the indexes, and when it expires (epoch seconds). */
export interface IndexKeys {
  listPk?: string;
  listSk?: string;
  duePk?: string;
  dueSk?: string;
  expiresAt?: number;
}

export function partition(...parts: (string | number)[]): string {
  return [config.orgId(), ...parts].join('#');
}

/** The id that ends a partition key, such as a job's. */
export function idIn({ pk }: Key): string {
  return pk.slice(pk.lastIndexOf('#') + 1);
}

export function keyText({ pk, sk }: Key): string {
  return `${pk}\n${sk}`;
}

export function expiresIn(days: number): IndexKeys {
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
