import { layout as layoutShape, type Layout } from '#shared/contracts/overlay';
import { badInput } from '../base/refusal';
import { announce } from '../services/bus';
import { layoutSlot } from '../store/entities/overlay';
import { atomically } from '../store/transaction';

/** With `changed`, only those boxes are taken, so that another admin's moves stay. */
export async function saveLayout({
  boxes,
  changed,
}: Layout & { changed?: string[] }): Promise<Layout> {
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
  return layout;
}
