import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { api } from '../../api/client';
import { queryClient, refresh, updateCached } from '../../api/queries';
import { toast } from '../../ui/toast';

const LIST = 'GET /api/admin/packages';
const mutationKey = ['package order'];

interface Mover {
  move: (starPackage: StarPackage, step: -1 | 1) => void;
  /** Where the last move led, for screen readers. */
  announcement: string;
}

/** Shows a move at once and saves it. Quick moves are saved one after another. */
export function useMovePackage(): Mover {
  const [announcement, setAnnouncement] = useState('');
  const { mutate } = useMutation({
    mutationKey,
    scope: { id: 'package order' },
    networkMode: 'always',
    mutationFn: (ids: string[]) => api('PUT /api/admin/packages/order', { body: { ids } }),
    onError: (error) => toast.error(error, 'Failed to save the order'),
    onSettled() {
      const isLast = queryClient.isMutating({ mutationKey }) === 1;
      if (isLast) void refresh(LIST);
    },
  });

  function move(moved: StarPackage, step: number): void {
    void queryClient.cancelQueries({ queryKey: [LIST] }, { revert: false });
    // From the cache and not from the screen, which a held key outruns.
    updateCached(LIST, (held) => {
      const from = held.packages.findIndex(({ id }) => id === moved.id);
      if (from < 0 || !held.packages[from + step]) return held;
      const packages = held.packages.toSpliced(from, 1).toSpliced(from + step, 0, moved);
      mutate(packages.map(({ id }) => id));
      setAnnouncement(`${moved.name} is now ${from + step + 1} of ${packages.length}`);
      return { packages };
    });
  }

  return { move, announcement };
}
