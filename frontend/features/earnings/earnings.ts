import type { Reply } from '#shared/contracts/index';

export type Earnings = Reply<'GET /api/guest/earnings'>;

export type ListName = 'messages' | 'statements' | 'shows';
