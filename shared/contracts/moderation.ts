import * as z from 'zod';
import { contract } from './contract';

const linkRule = z.enum(['mask', 'hold', 'allow'], 'links must be mask, hold or allow.');
export type LinkRule = z.infer<typeof linkRule>;

const moderation = z.object({ links: linkRule });

/** These belong to the `settings` area. */
export const moderationRoutes = {
  getModeration: contract({
    method: 'GET',
    path: '/api/settings/moderation',
    summary: 'What becomes of web addresses, email addresses and phone numbers in a gift',
    access: 'moderator',
    needs: ['table:read'],
    reply: moderation,
  }),
  saveModeration: contract({
    method: 'PUT',
    path: '/api/settings/moderation',
    summary: 'Mask them, hold such gifts for a moderator, or allow them',
    access: 'admin',
    needs: ['table:write', 'sockets'],
    body: moderation.partial(),
    reply: moderation,
  }),
};
