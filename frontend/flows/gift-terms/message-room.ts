import type { PublicShow } from '#shared/contracts/shows';
import { countCharacters } from '#shared/text';
import { messageAllowance, starsForMessage } from '#shared/tiers';
import { starsText, t } from '../../language/words';
import { tooLong } from '../../ui/forms/too-long';

export interface MessageRoom {
  /** 0 if the gift is too small for a message. */
  maxCharacters: number;
  /** What a larger gift would allow. */
  hint?: string;
  problem?: string;
}

/** How a message fits a gift of which the recipient gets `stars`. */
export function messageRoom(message: string, stars: number, show: PublicShow): MessageRoom {
  const rules = { ...show.settings, tiers: show.tiers };
  const maxCharacters = messageAllowance(stars, rules);
  const wanted = Math.max(countCharacters(message), maxCharacters + 1);
  const larger =
    starsForMessage(wanted, stars, rules) ?? starsForMessage(maxCharacters + 1, stars, rules);
  if (maxCharacters === 0) {
    const least = starsText(rules.minMessageStars);
    return message.trim()
      ? { maxCharacters, problem: t('tip.messageNeeds', { least }) }
      : { maxCharacters, hint: t('tip.messagesFrom', { least }) };
  }
  const hint = larger
    ? t('tip.longerFrom', { least: starsText(larger), count: messageAllowance(larger, rules) })
    : undefined;
  return { maxCharacters, hint, problem: tooLong(message, maxCharacters) };
}
