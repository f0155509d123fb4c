import type { Show } from '#shared/contracts/shows';
import { formatShowDate, formatShowDateTime, formatShowTime } from '../../ui/show-dates';

/** The hours of a show whose date is given beside them. */
export function describeHours({ startedAt, endedAt }: Show): string {
  if (!endedAt) return `Since ${formatShowTime(startedAt)}`;
  const isSameDay = formatShowDate(startedAt) === formatShowDate(endedAt);
  return `${formatShowTime(startedAt)} – ${isSameDay ? formatShowTime(endedAt) : formatShowDateTime(endedAt)}`;
}
