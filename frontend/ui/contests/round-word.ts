import type { Round } from '#shared/contracts/contests';
import { t } from '../../language/words';

/** What a gift to this guest, or to the panel or the show, does for a running round. */
export function roundWord({ sides }: Round, targetId: string | undefined): string {
  if (!targetId) return t('tip.roundPick');
  if (targetId === 'panel') return t('tip.roundPanel');
  const side = sides.find(({ guestIds }) => guestIds.includes(targetId));
  return side ? t('tip.roundCounts', { name: side.name }) : t('tip.roundNoSide');
}
