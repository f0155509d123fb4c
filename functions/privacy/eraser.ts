import type { Redaction } from '../ledger/redact-entry';
import { partition } from '../store/keys';
import type { Item } from '../store/slot';

/** How one kind of person is found in the table, and taken out of it. */
export interface Eraser {
  /** Adds to the person's traces what this item tells of them. */
  learn(item: Item): void;
  entry: Redaction;
  /** Any other item's `data` without them, or `undefined` if it never holds their words. */
  data(item: Item): unknown;
}

/** Such as `FEED` or `ORDER`, and for a setting `SETTINGS#bans`. */
export function placeOf({ pk }: Item): string {
  const [first = '', second] = pk.slice(partition('').length).split('#');
  return first === 'SETTINGS' ? `${first}#${second}` : first;
}

export type Fields = Record<string, unknown>;

/** A copy of stored data, with `change` applied to every object in it, the innermost first. */
export function mapObjects(value: unknown, change: (object: Fields) => Fields): unknown {
  if (Array.isArray(value)) return value.map((each) => mapObjects(each, change));
  if (!value || typeof value !== 'object') return value;
  const inner = Object.entries(value).map(([name, each]) => [name, mapObjects(each, change)]);
  return change(Object.fromEntries(inner));
}

/** Replaces those of these fields that the object has. */
export function replacing(object: Fields, replacements: Fields): Fields {
  const present = Object.entries(replacements).filter(([name]) => name in object);
  return { ...object, ...Object.fromEntries(present) };
}
