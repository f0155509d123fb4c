import type { Poll } from '#shared/contracts/contests';
import type { PublicShow } from '#shared/contracts/shows';
import { coveringFeeCents } from '#shared/covered-fee';
import { limits } from '#shared/limits';
import { cleanLine, cleanText } from '#shared/text';
import type { Request } from '../../api/client';
import { stored } from '../../base/stored';
import { messageRoom, type MessageRoom } from '../../flows/gift-terms/message-room';
import { firstChoice, presetsCents, starsFor } from '../../flows/gift-terms/presets';
import { findTarget, targetsOf, tooFewToSplit, type Target } from '../../flows/gift-terms/targets';
import { openVote } from '../../flows/gift-terms/vote';
import { t } from '../../language/words';
import { tooLong } from '../../ui/forms/too-long';
import { amountAsTyped, readAmount } from './read-amount';

/** The form as it was typed. */
export interface TipDraft {
  /** A target's id, or the slug from a short link. */
  guestId: string;
  /** The guest whom the address last named. */
  scannedGuestId?: string;
  amount: string;
  name: string;
  message: string;
  anonymous: boolean;
  coverFee: boolean;
  /** A vote. It stays when its poll closes, so that the form can say that it is no longer sent. */
  optionId?: string;
}

export interface TipReading {
  problems: Partial<Record<keyof TipDraft, string>>;
  target?: Target;
  /** Asked for, and allowed. */
  anonymous: boolean;
  room: MessageRoom;
  vote?: Poll['options'][number];
  hasLostVote: boolean;
  /** The rest are known once the amount can be read. */
  amountCents?: number;
  /** What covering the card fee adds, or would add. */
  feeCents?: number;
  chargeCents?: number;
  guestStars?: number;
  starsIfNamed?: number;
  starsIfHidden?: number;
  /** Present once there are no problems. */
  body?: Request<'POST /api/public/donations'>['body'];
}

/** Outlives the trip to Stripe, and does not leave the tab. */
export const savedDraft = stored<TipDraft>('sessionStorage', 'tip-draft');

/** What was typed earlier in this tab, if anything. Only a new link overrides the guest. */
export function firstDraft(show: PublicShow, scannedGuestId: string | null): TipDraft {
  const saved = savedDraft.read();
  const { guests } = show.late ?? show;
  const onlyGuestId = guests.length === 1 ? guests[0]?.id : undefined;
  const isNewScan = scannedGuestId !== saved?.scannedGuestId;
  const wishes = [isNewScan && scannedGuestId, saved?.guestId, scannedGuestId, onlyGuestId];
  return {
    amount: amountAsTyped(firstChoice(presetsCents(show)), show.locale.currency),
    name: '',
    message: '',
    anonymous: false,
    coverFee: false,
    ...saved,
    guestId: wishes.find(Boolean) || '',
    scannedGuestId: scannedGuestId || saved?.scannedGuestId,
  };
}

function termsOf(amountCents: number, anonymous: boolean, coverFee: boolean, show: PublicShow) {
  const feeCents = coveringFeeCents(amountCents, show.cardFee);
  return {
    amountCents,
    feeCents,
    chargeCents: amountCents + (coverFee ? feeCents : 0),
    guestStars: starsFor(amountCents, anonymous, show),
    starsIfNamed: starsFor(amountCents, false, show),
    starsIfHidden: starsFor(amountCents, true, show),
  };
}

export function readTip(draft: TipDraft, show: PublicShow): TipReading {
  const { coverFee } = draft;
  const anonymous = draft.anonymous && show.settings.allowAnonymousDonations;
  const target = findTarget(targetsOf(show), draft.guestId);
  const amount = readAmount(draft.amount, show);
  const terms = amount.value ? termsOf(amount.value, anonymous, coverFee, show) : undefined;
  // While the amount is being retyped, the message is not at fault.
  const room = messageRoom(draft.message, terms?.guestStars || Infinity, show);
  const name = cleanLine(draft.name);

  const problems: TipReading['problems'] = { amount: amount.error, message: room.problem };
  if (terms) {
    const { guestStars } = terms;
    problems.amount = guestStars ? tooFewToSplit(target, guestStars, show) : t('tip.tooSmall');
  }
  if (!target) problems.guestId = draft.guestId ? t('tip.guestGone') : t('tip.pickGuest');
  if (!anonymous) problems.name = name ? tooLong(name, limits.nameLength) : t('tip.enterName');

  const vote = openVote(show, draft.optionId);
  const hasLostVote = Boolean(draft.optionId) && !vote;
  const reading = { problems, target, anonymous, room, vote, hasLostVote, ...terms };
  if (!terms || !target || Object.values(problems).some(Boolean)) return reading;
  const body = {
    ...target.address,
    amountCents: terms.amountCents,
    name: anonymous ? undefined : name,
    message: cleanText(draft.message) || undefined,
    anonymous,
    optionId: vote?.id,
    expectedStars: terms.guestStars,
    expectedCurrency: show.locale.currency,
    ...(coverFee && { coverFee, expectedFeeCents: terms.feeCents }),
  };
  return { ...reading, body };
}
