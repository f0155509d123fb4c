import type { Reply } from '#shared/contracts/index';
import type { Read } from '../../api/queries';

export type ListedShow = Reply<'GET /api/admin/shows'>['shows'][number];

/** Every read that a change to a show or a draft makes stale. */
export const showReads: Read[] = [
  'GET /api/admin/drafts',
  'GET /api/admin/shows',
  'GET /api/admin/shows/{id}/report',
  'GET /api/overlay/state',
  'GET /api/guests',
];
