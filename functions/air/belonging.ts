import type { UnnumberedAlert } from '../store/entities/feed';
import type { Lineup } from '../store/entities/shows';

/**
 * Whether an alert may go on air now. A gift's may during its own show, and after it until another
 * starts. Staff can replay any alert, and a late tip plays none.
 */
export function mayAir(alert: UnnumberedAlert, { show, last }: Lineup): boolean {
  if (alert.kind !== 'gift') return true;
  if (alert.late) return false;
  // The first release stored no show with an alert, nor which show had ended last.
  if (!alert.showId) return !show || alert.at >= show.startedAt;
  return alert.showId === ((show ?? last)?.id ?? alert.showId);
}
