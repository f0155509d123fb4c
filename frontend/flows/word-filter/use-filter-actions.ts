import { formatCount } from '#shared/money';
import { updateCached } from '../../api/queries';
import { useAction, type Action } from '../../api/use-action';
import { toast } from '../../ui/toast';

const SUCCESS_MS = 3_000;

export const ADD_FAILURE = 'Failed to add filter';

export function useAddWords(onAdded: (sent?: string) => void): Action<'POST /api/filters'> {
  return useAction('POST /api/filters', {
    refreshes: ['GET /api/filters', 'GET /api/monitor/pending'],
    onSuccess({ words, added }, { body }) {
      updateCached('GET /api/filters', () => ({ words }));
      if (added === 0) toast.info('Nothing new: already in the filter', SUCCESS_MS);
      else if (added === 1) toast.success('Filter added successfully', SUCCESS_MS);
      else toast.success(`${formatCount(added)} filters added successfully`, SUCCESS_MS);
      onAdded(body?.word ?? body?.list);
    },
  });
}

export function useRemoveWord(): (word: string) => void {
  const remove = useAction('DELETE /api/filters/{word}', {
    refreshes: ['GET /api/filters'],
    onSuccess(reply) {
      updateCached('GET /api/filters', () => reply);
      toast.success('Filter removed successfully', SUCCESS_MS);
    },
    onError: (error) => toast.error(error, 'Failed to remove filter'),
  });
  // Browsers and gateways rewrite paths that hold `/`, `%` or only dots, so the query carries it.
  return (word) => void remove.run({ params: { word: '-' }, query: { word } });
}
