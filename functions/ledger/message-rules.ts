import { formatCounted, formatStars } from '#shared/money';
import { countCharacters } from '#shared/text';
import { messageAllowance, type MessageRules } from '#shared/tiers';
import { badInput, Refusal } from '../base/refusal';

/** `stars` are what the recipient gets, as they decide the alert's tier too. */
export function assertMessageFits(message: string, stars: number, rules: MessageRules): void {
  const max = messageAllowance(stars, rules);
  if (message.length <= max || countCharacters(message) <= max) return;
  if (max > 0)
    throw badInput(`The message is too long: at most ${formatCounted(max, 'character')}.`).with({
      reason: 'too_long',
      max,
    });
  throw new Refusal(
    400,
    'message_needs_stars',
    `A message needs a gift of at least ${formatStars(rules.minMessageStars)}.`,
  ).with({ leastStars: rules.minMessageStars });
}
