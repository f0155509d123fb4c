import { appearanceRoutes } from '#shared/contracts/appearance';
import { route } from '../../http/route';
import { contentSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(appearanceRoutes.getContent, async () => {
  const content = await read(contentSlot());
  return { content, lastSaved: content.lastSaved };
});
