import type { Show } from '#shared/contracts/shows';
import { formatShowDate } from '../../ui/show-dates';

/** A show that began without a draft goes by its date until it is given a title. */
export function showName({ title, startedAt }: Pick<Show, 'title' | 'startedAt'>): string {
  return title || `Show of ${formatShowDate(startedAt)}`;
}
