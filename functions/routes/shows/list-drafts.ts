import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { inStartOrder } from '../../shows/off-air';
import { draftsSlot } from '../../store/entities/shows';
import { read } from '../../store/table';

export const handler = route(showRoutes.listDrafts, async () => ({
  drafts: inStartOrder((await read(draftsSlot())).drafts),
}));
