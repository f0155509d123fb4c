import db from 'dynalite/db/index.js';
import { createHash } from 'node:crypto';
import { itemBytes, type Effects } from './effects';
import { parse, requireTable } from './dynalite';
import { failure, isFailure, type Item } from './protocol';

const MAX_ITEMS = 100;
const MAX_BYTES = 4 * 1024 * 1024;
const TOKEN_LIFE_MS = 10 * 60_000;

// A check takes the same members as a delete.
const actions = {
  Put: 'putItem',
  Update: 'updateItem',
  Delete: 'deleteItem',
  ConditionCheck: 'deleteItem',
} as const;

export interface Write {
  TableName?: string;
  Item?: Item;
  Key?: Item;
  ConditionExpression?: string;
  UpdateExpression?: string;
  ReturnValuesOnConditionCheckFailure?: string;
}

type Kind = keyof typeof actions;

export interface TransactionInput {
  TransactItems?: Partial<Record<Kind, Write>>[];
  ClientRequestToken?: string;
}

interface Step {
  kind: Kind;
  write: Write;
  parsed: Write;
  key: string;
}

const invalid = (message: string): Error => failure('ValidationException', message);

/** The old item, for a failed condition whose request asked for it. */
export function oldItem(write: Write, effects: Effects): { Item?: Item } {
  return write.ReturnValuesOnConditionCheckFailure === 'ALL_OLD' ? { Item: effects.found } : {};
}

function parseStep(member: Partial<Record<Kind, Write>>, { table }: Effects): Step {
  const [entry, ...others] = Object.entries(member) as [Kind, Write][];
  if (!entry || others.length || !(entry[0] in actions)) {
    throw invalid('TransactItems can only contain one of Check, Put, Update or Delete');
  }
  const [kind, write] = entry;
  if (kind === 'Update' && !write.UpdateExpression) throw invalid('UpdateExpression is required');
  if (kind === 'ConditionCheck' && !write.ConditionExpression) {
    throw invalid('ConditionExpression is required');
  }
  const parsed = parse(actions[kind], write);
  requireTable(table, parsed.TableName);
  const keyed = parsed.Item ?? parsed.Key ?? {};
  const fault = parsed.Item ? db.validateItem(keyed, table) : db.validateKey(keyed, table);
  if (fault) throw fault;
  return { kind, write, parsed, key: db.createKey(keyed, table) };
}

function attempt({ kind, write, parsed, key }: Step, effects: Effects): { Code: string } & object {
  try {
    if (kind !== 'ConditionCheck') effects.apply(actions[kind], parsed);
    else {
      const fault = db.checkConditional(parsed, effects.read(key));
      if (fault) throw fault;
    }
    return { Code: 'None' };
  } catch (error) {
    if (!isFailure(error)) throw error;
    const reason = { Code: 'ValidationError', Message: error.message };
    if (!isFailure(error, 'ConditionalCheckFailedException')) return reason;
    return { ...reason, Code: 'ConditionalCheckFailed', ...oldItem(write, effects) };
  }
}

function applyAll(members: TransactionInput['TransactItems'] = [], effects: Effects): void {
  if (members.length < 1 || members.length > MAX_ITEMS) {
    throw invalid(`TransactItems must have between 1 and ${MAX_ITEMS} members`);
  }
  const steps = members.map((member) => parseStep(member, effects));
  if (new Set(steps.map((step) => step.key)).size < steps.length) {
    throw invalid('Transaction request cannot include multiple operations on one item');
  }
  const reasons = steps.map((step) => attempt(step, effects));
  const codes = reasons.map((reason) => reason.Code);
  if (codes.some((code) => code !== 'None')) {
    throw failure(
      'TransactionCanceledException',
      `Transaction cancelled, please refer cancellation reasons for specific reasons [${codes.join(', ')}]`,
      { CancellationReasons: reasons },
    );
  }
  const bytes = (): number =>
    effects.items.reduce((sum, { after }) => sum + (after ? itemBytes(after) : 0), 0);
  // Ten items cannot reach the limit, which spares a gift the measuring.
  if (steps.length > 10 && bytes() > MAX_BYTES) {
    throw invalid('Transaction request cannot be larger than 4 MB');
  }
}

/** TransactWriteItems, which dynalite lacks. */
export class Transactions {
  /** In order of age. Kept in memory: the SDK that would repeat a token dies with the host. */
  private readonly tokens = new Map<string, { digest: string; expiresAt: number }>();

  apply({ TransactItems, ClientRequestToken: token }: TransactionInput, effects: Effects): object {
    this.forgetOldTokens();
    const digest = createHash('sha1')
      .update(JSON.stringify(TransactItems ?? []))
      .digest('base64');
    const earlier = token === undefined ? undefined : this.tokens.get(token);
    if (earlier?.digest === digest) return {};
    if (earlier) {
      throw failure(
        'IdempotentParameterMismatchException',
        'The request uses the same client token as a previous, but non-identical request.',
      );
    }
    applyAll(TransactItems, effects);
    if (token) this.tokens.set(token, { digest, expiresAt: Date.now() + TOKEN_LIFE_MS });
    return {};
  }

  private forgetOldTokens(): void {
    for (const [token, { expiresAt }] of this.tokens) {
      if (expiresAt > Date.now()) return;
      this.tokens.delete(token);
    }
  }
}
