import type { Show } from '#shared/contracts/shows';
import { formatDate, formatDateTime, formatTime } from '../../ui/dates';

/** The hours of a show whose date is given beside them. */
export function describeHours({ startedAt, endedAt }: Show): string {
  if (!endedAt) return `Since ${formatTime(startedAt)}`;
  const isSameDay = formatDate(startedAt) === formatDate(endedAt);
  return `${formatTime(startedAt)} – ${isSameDay ? formatTime(endedAt) : formatDateTime(endedAt)}`;
}
