import type { Poll } from '#shared/contracts/contests';
import type { PublicShow } from '#shared/contracts/shows';
import { serverNowMs } from '../../base/server-clock';

/** The option that a draft names, while its poll still takes votes. */
export function openVote(
  { poll }: PublicShow,
  optionId: string | undefined,
): Poll['options'][number] | undefined {
  const isOpen = poll?.status === 'open' && !(Date.parse(poll.endsAt ?? '') <= serverNowMs());
  return isOpen ? poll.options.find(({ id }) => id === optionId) : undefined;
}
