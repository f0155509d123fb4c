import { layout as layoutShape, overlayRoutes } from '#shared/contracts/overlay';
import { badInput } from '../../base/refusal';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { layoutSlot } from '../../store/entities/overlay';
import { atomically } from '../../store/transaction';

export const handler = route(overlayRoutes.saveLayout, async ({ body: { boxes, changed } }) => {
  const isChanged = ([name]: [string, unknown]): boolean => changed?.includes(name) ?? true;
  const layout = await atomically(async (tx) => {
    const before = await tx.read(layoutSlot());
    const { data, error } = layoutShape.safeParse({
      boxes: Object.fromEntries([
        ...Object.entries(before.boxes).filter((box) => !isChanged(box)),
        ...Object.entries(boxes).filter(isChanged),
      ]),
    });
    if (error) throw badInput(error.issues.map(({ message }) => message).join(' '));
    return tx.save(layoutSlot(), data);
  });
  await announce({ topic: 'overlay' });
  return { layout };
});
