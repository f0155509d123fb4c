import type { Host } from '../../infra/local/host';

interface Write {
  Update?: {
    Key: { sk: string };
    ConditionExpression?: string;
    ExpressionAttributeValues: Record<string, unknown>;
  };
}

export interface Sabotage {
  /** Changes each transaction on its way to the table. */
  writes?(writes: Write[]): Write[];
  host?(host: Host): void;
}

function withoutDebitCondition(write: Write): Write {
  const { Update } = write;
  if (Update?.Key.sk !== 'WALLET') return write;
  const values = Object.entries(Update.ExpressionAttributeValues).filter(
    ([name]) => !/seen|cost/.test(name),
  );
  const ExpressionAttributeValues = Object.fromEntries(values);
  return { Update: { ...Update, ConditionExpression: undefined, ExpressionAttributeValues } };
}

/** Safeguards that can be taken out, to show that the simulation notices. */
export const sabotages: Record<string, Sabotage> = {
  'debit-condition': { writes: (writes) => writes.map(withoutDebitCondition) },
  'fold-marker': {
    writes: (writes) => writes.filter(({ Update }) => !Update?.Key.sk.startsWith('ENTRY#')),
  },
  // The look-up before a transfer finds nothing, which leaves only Stripe's idempotency key.
  'transfer-guard': { host: ({ stripe }) => void (stripe.connect.transfers = () => []) },
};
