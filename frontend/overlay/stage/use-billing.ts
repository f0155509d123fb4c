import type { OverlayState } from '#shared/contracts/overlay';
import type { PublicShow } from '#shared/contracts/shows';
import { api } from '../../api/client';
import { useReread } from './use-reread';

type Billing = Omit<NonNullable<PublicShow['next']>, 'id'>;

/** The show that is about to begin: the live one, or else the next that is announced. */
export function useBilling({ show, guests }: OverlayState): Billing {
  const next = useReread(
    async () => (show ? null : (await api('GET /api/public/show')).next),
    show?.id ?? '',
  );
  return (!show && next) || { title: show?.title ?? '', startsAt: null, guests };
}
