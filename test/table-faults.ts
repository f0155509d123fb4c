import { TransactionCanceledException } from '@aws-sdk/client-dynamodb';
import { table } from '#functions/store/table';

export interface TableCall {
  /** Such as `TransactWriteItemsCommand`. */
  command: string;
  input: { TransactItems?: object[] };
  /** Lets the call reach the table. */
  send(): Promise<unknown>;
}

/** Stands between the functions and the table, outside the SDK's retries, until the result is called. */
export function interceptTable(intercept: (call: TableCall) => Promise<unknown>): () => void {
  const name = `intercept-${crypto.randomUUID()}`;
  const { middlewareStack } = table();
  middlewareStack.add(
    (next, context) => (args) =>
      intercept({
        command: context.commandName ?? '',
        input: args.input as TableCall['input'],
        send: () => next(args),
      }) as ReturnType<typeof next>,
    { step: 'initialize', name },
  );
  return () => void middlewareStack.remove(name);
}

/** What DynamoDB answers when another transaction holds the last item. No local engine does. */
export function transactionConflict({ input }: TableCall, Code = 'TransactionConflict'): Error {
  const reasons = (input.TransactItems ?? []).map(() => ({ Code: 'None' }));
  return new TransactionCanceledException({
    message: 'Transaction cancelled',
    $metadata: { httpStatusCode: 400 },
    CancellationReasons: reasons.with(-1, { Code }),
  });
}

export function namedError(name: string): Error {
  return Object.assign(new Error('An injected fault'), { name });
}
