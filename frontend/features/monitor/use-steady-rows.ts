import { useLayoutEffect, useRef, type MouseEventHandler } from 'react';
import { toast } from '../../ui/toast';

/** About how long a hand takes to notice a change and stop. */
const REACTION_MS = 700;

type RowId = string | number;

/**
 * A capture handler for a list, which swallows a tap on a row that has only just slid into another
 * one's place. Rows that this moderator removed (`ownIds`) move the list as they expect.
 */
export function useSteadyRows(ids: RowId[], ownIds: RowId[] = []): MouseEventHandler {
  const shown = useRef<RowId[]>([]);
  const changedAt = useRef<number[]>([]);

  useLayoutEffect(() => {
    const expected = shown.current.filter((id) => !ownIds.includes(id));
    expected.forEach((id, place) => {
      if (place < ids.length && ids[place] !== id) changedAt.current[place] = performance.now();
    });
    shown.current = ids;
  });

  return (event) => {
    const row = (event.target as Element).closest('button')?.closest('li');
    // A click with no detail comes from the keyboard, whose focus moves with its row.
    if (!row || event.detail === 0) return;
    const place = [...event.currentTarget.children].indexOf(row);
    if (performance.now() - (changedAt.current[place] ?? -Infinity) > REACTION_MS) return;
    event.stopPropagation();
    toast.info('The list just moved. Check the row and press again.', 3_000);
  };
}
