import * as z from 'zod';
import { contract } from './contract';

const topic = z.enum(['score', 'link', 'goal', 'round']);
export type ChatTopic = z.infer<typeof topic>;

export const chatRoutes = {
  getChatText: contract({
    method: 'GET',
    path: '/api/public/text/{topic}',
    summary: "One line for a chat bot, in the show's language: `score`, `link`, `goal` or `round`",
    access: 'public',
    needs: ['table:read'],
    cacheSeconds: 2,
    plainText: true,
    params: z.object({ topic }),
    reply: z.object({ text: z.string() }),
  }),
};
