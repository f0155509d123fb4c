import { sum } from '../statistics';

/** What a call takes from one partition key, of the table or of an index. */
export interface Use {
  partition: string;
  /** The item's key. A query has none, and nor has an index entry. */
  item?: string;
  readUnits: number;
  writeUnits: number;
  /** The write holds only if the item is still as its writer last read it. */
  versioned?: boolean;
}

export interface Call {
  kind: 'read' | 'write' | 'transaction';
  uses: Use[];
}

/** One run of a function. Its steps follow each other, and the calls of a step go out together. */
export interface Invocation {
  id: string;
  steps: Call[][];
}

export function unitsOf(invocations: Invocation[]): { readUnits: number; writeUnits: number } {
  const uses = invocations.flatMap(({ steps }) => steps.flat()).flatMap((call) => call.uses);
  return {
    readUnits: sum(uses.map(({ readUnits }) => readUnits)),
    writeUnits: sum(uses.map(({ writeUnits }) => writeUnits)),
  };
}
