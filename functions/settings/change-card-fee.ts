import { describeCardFee } from '#shared/format-money';
import type { CardFee } from '#shared/money';
import { rulesSlot, type Rules } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';
import { assertAmountsFit } from './amount-limits';
import { changeSetting } from './change-setting';

const feeOf = ({ cardFee, currency }: Rules): string => describeCardFee(cardFee, currency);

export async function changeCardFee(
  admin: UserProfile,
  changes: Partial<CardFee>,
): Promise<CardFee> {
  const rules = await changeSetting(
    admin,
    rulesSlot(),
    (before, after) => `Changed the card fee estimate from ${feeOf(before)} to ${feeOf(after)}`,
    (before) => {
      const after = { ...before, cardFee: { ...before.cardFee, ...changes } };
      assertAmountsFit(after);
      return after;
    },
  );
  return rules.cardFee;
}
