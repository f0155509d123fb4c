import * as z from 'zod';
import { limits } from '../limits';
import { id, line, queryInteger } from './fields';

export const idParams = z.object({ id });
export const keyQuery = z.object({ key: z.string().max(200).optional() });
export const done = z.object({ ok: z.boolean() });
export const search = line('The search', limits.searchLength).default('');

/** Asks for a list in parts: `start` for the first, and then what the last reply gave. */
export const resume = z
  .string()
  .regex(/^[\w-]{1,100}$/, 'resume must come from an earlier reply.')
  .optional();

export const pageQuery = z.object({
  page: queryInteger('Page', 1, 1_000_000).default(1),
  limit: queryInteger('Limit', 1, limits.pageSize).default(10),
});

export const pagination = z.object({ page: z.int(), limit: z.int(), total: z.int() });
