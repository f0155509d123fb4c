import type { Request } from '../../api/client';
import type { PublicShow } from '#shared/contracts/shows';
import { limits } from '#shared/limits';
import { tipStars } from '#shared/money';
import { cleanLine, cleanText } from '#shared/text';
import { readCentsIn } from '../../ui/forms/number-ranges';
import { stored } from '../../base/stored';
import { tooLong } from '../../ui/forms/too-long';

/** The form as it was typed. */
export interface TipDraft {
  guestId: string;
  /** The guest whom the address last named. */
  scannedGuestId?: string;
  amount: string;
  name: string;
  message: string;
  anonymous: boolean;
}

export interface TipReading {
  problems: Partial<Record<keyof TipDraft, string>>;
  amountCents?: number;
  guestStars?: number;
  /** Present once there are no problems. */
  body?: Request<'POST /api/public/donations'>['body'];
}

const PRESETS_CENTS = [200, 500, 1_000, 2_500];
const PRESET_MULTIPLES = [1, 2, 5, 10];

/** Outlives the trip to Stripe, and does not leave the tab. */
export const savedDraft = stored<TipDraft>('sessionStorage', 'tip-draft');

/** Up to four round amounts within the show's limits. */
export function presetsCents({
  minDonationCents,
  maxDonationCents,
}: PublicShow['settings']): number[] {
  const scaled = PRESET_MULTIPLES.map((multiple) => multiple * minDonationCents);
  const usual = PRESETS_CENTS.every((cents) => cents >= minDonationCents) ? PRESETS_CENTS : scaled;
  const allowed = usual.filter((cents) => cents <= maxDonationCents);
  return allowed.length > 0 ? allowed : [minDonationCents];
}

export function presetAsTyped(cents: number): string {
  return (cents / 100).toFixed(cents % 100 === 0 ? 0 : 2);
}

/** What was typed earlier in this tab, if anything. Only a new QR code overrides the guest. */
export function firstDraft(
  { guests, settings }: PublicShow,
  scannedGuestId: string | null,
): TipDraft {
  const [lowest = 0, second = lowest] = presetsCents(settings);
  const saved = savedDraft.read();
  const onlyGuestId = guests.length === 1 ? guests[0]?.id : undefined;
  const isNewScan = scannedGuestId !== saved?.scannedGuestId;
  const wishes = [isNewScan && scannedGuestId, saved?.guestId, scannedGuestId, onlyGuestId];
  return {
    amount: presetAsTyped(second),
    name: '',
    message: '',
    anonymous: false,
    ...saved,
    guestId: wishes.find(Boolean) || '',
    scannedGuestId: scannedGuestId || saved?.scannedGuestId,
  };
}

export function readTip(
  draft: TipDraft,
  { guests, settings, pricing, locale }: PublicShow,
): TipReading {
  const anonymous = draft.anonymous && settings.allowAnonymousDonations;
  const amount = readCentsIn(draft.amount, settings.minDonationCents, settings.maxDonationCents);
  const amountCents = amount.value;
  const guestStars =
    amountCents && tipStars(amountCents, anonymous, pricing, locale.currency).guestStars;
  const name = cleanLine(draft.name);

  const problems: TipReading['problems'] = {
    amount: guestStars === 0 ? 'That is less than one star. Enter a larger amount.' : amount.error,
    message: tooLong(draft.message, settings.maxMessageLength),
  };
  if (!guests.some(({ id }) => id === draft.guestId)) {
    problems.guestId = draft.guestId
      ? 'That guest is not on air right now. Pick another.'
      : 'Pick a guest.';
  }
  if (!anonymous) problems.name = name ? tooLong(name, limits.nameLength) : 'Enter your name.';

  if (amountCents === undefined || Object.values(problems).some(Boolean)) {
    return { problems, amountCents, guestStars };
  }
  const body = {
    guestId: draft.guestId,
    amountCents,
    name: anonymous ? undefined : name,
    message: cleanText(draft.message) || undefined,
    anonymous,
    expectedStars: guestStars,
  };
  return { problems, amountCents, guestStars, body };
}
