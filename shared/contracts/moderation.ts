import * as z from 'zod';

export const linkRule = z.enum(['mask', 'hold', 'allow'], 'links must be mask, hold or allow.');
export type LinkRule = z.infer<typeof linkRule>;
