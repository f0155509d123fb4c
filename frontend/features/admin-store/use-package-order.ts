import { useMutation } from '@tanstack/react-query';
import type { StarPackage } from '#shared/contracts/stars';
import { api } from '../../api/client';
import { queryClient, refresh, updateCached } from '../../api/queries';
import { toast } from '../../ui/toast';

const LIST = 'GET /api/admin/packages';
const mutationKey = ['package order'];

/** Shows a new order at once and saves it. Quick moves are saved one after another. */
export function usePackageOrder(): (packages: StarPackage[]) => void {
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

  return (packages) => {
    void queryClient.cancelQueries({ queryKey: [LIST] }, { revert: false });
    updateCached(LIST, () => ({ packages }));
    mutate(packages.map(({ id }) => id));
  };
}
