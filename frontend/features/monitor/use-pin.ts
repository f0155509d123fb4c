import type { Read } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';

const refreshes: Read[] = ['GET /api/monitor/messages'];

/** Puts a message on screen, or takes it down. */
export function usePin(): (seq: number, pinned: boolean) => Promise<unknown> {
  const pin = useAction('PUT /api/monitor/pin', {
    refreshes,
    onError: (error) => toast.error(error, 'Failed to pin the message'),
  });
  const unpin = useAction('DELETE /api/monitor/pin', {
    refreshes,
    onError: (error) => toast.error(error, 'Failed to unpin the message'),
  });
  return (seq, pinned) => (pinned ? pin.run({ body: { seq } }) : unpin.run({ query: { seq } }));
}
