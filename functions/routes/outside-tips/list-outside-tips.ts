import { outsideTipRoutes } from '#shared/contracts/outside-tips';
import { route } from '../../http/route';
import { listOutsideTips } from '../../reports/outside-tips';
import { keysSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(outsideTipRoutes.listOutsideTips, async ({ query }) => {
  const [page, keys] = await Promise.all([listOutsideTips(query.resume), read(keysSlot())]);
  return { ...page, key: keys.tips };
});
