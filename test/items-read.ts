import { interceptTable } from './table-faults';

interface Read {
  input: { RequestItems?: Record<string, { Keys: unknown[] }> };
  output: { ScannedCount?: number };
}

/** The keys that some work asks the table for, and the items that its queries go through. */
export async function itemsRead(work: () => Promise<unknown>): Promise<number> {
  let items = 0;
  const restore = interceptTable(async ({ command, input, send }) => {
    const result = (await send()) as Read;
    const [batch] = Object.values((input as Read['input']).RequestItems ?? {});
    items +=
      result.output.ScannedCount ?? batch?.Keys.length ?? Number(command === 'GetItemCommand');
    return result;
  });
  await work().finally(restore);
  return items;
}
