import { afterEach, beforeEach } from '@jest/globals';
import { interceptTable } from './table-faults';

interface Emitted {
  type: string;
  data: unknown;
}

/** The events for webhooks that each test's transactions have committed, in order. */
export function useEmittedEvents(): (prefix: string) => Emitted[] {
  let events: Emitted[];
  let restore: () => void;
  beforeEach(() => {
    events = [];
    restore = interceptTable(async ({ input, send }) => {
      const writes = (input.TransactItems ?? []) as {
        Put?: { Item: { pk: string; data: Emitted } };
      }[];
      const emitted = writes.flatMap(({ Put }) =>
        Put?.Item.pk.endsWith('#OUTBOX') ? Put.Item.data : [],
      );
      const reply = await send();
      events.push(...emitted);
      return reply;
    });
  });
  afterEach(() => restore());
  return (prefix) => events.filter(({ type }) => type.startsWith(prefix));
}
