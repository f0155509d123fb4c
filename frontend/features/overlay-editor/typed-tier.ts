import { limits } from '#shared/limits';
import { readHundredths } from '#shared/typed-numbers';
import type { Tier } from '#shared/tiers';
import { readIntegerIn } from '../../ui/forms/number-ranges';

/** A tier as its form holds it. */
export interface TypedTier extends Pick<Tier, 'name' | 'color' | 'playsVideo' | 'mediaId'> {
  key: number;
  minStars: string;
  seconds: string;
  messageLength: string;
}

export type TierErrors = Partial<Record<'name' | 'minStars' | 'seconds' | 'messageLength', string>>;

export function asTyped(
  { minStars, durationMs, maxMessageLength, ...tier }: Tier,
  key: number,
): TypedTier {
  const seconds = durationMs === null ? '' : String(Math.round(durationMs / 10) / 100);
  return {
    ...tier,
    key,
    minStars: String(minStars),
    seconds,
    messageLength: String(maxMessageLength ?? ''),
  };
}

export function readTier(typed: TypedTier): { tier?: Tier; errors: TierErrors } {
  const { name, color, playsVideo, mediaId } = typed;
  const minimum = readIntegerIn(typed.minStars, 1, limits.stars);
  const seconds = typed.seconds.replace(/s\s*$/i, '').trim();
  const durationMs = seconds === '' ? null : (readHundredths(seconds) ?? 0) * 10;
  const length = typed.messageLength.trim()
    ? readIntegerIn(typed.messageLength, 1, limits.messageLength)
    : undefined;

  const errors: TierErrors = {};
  if (length?.error) errors.messageLength = length.error;
  if (name.trim() === '') errors.name = 'Enter a name.';
  if (minimum.error) errors.minStars = minimum.error;
  if (durationMs !== null && (durationMs < limits.minAlertMs || durationMs > limits.maxAlertMs)) {
    errors.seconds = 'Enter 1 to 60, or leave it empty.';
  }
  if (minimum.value === undefined || Object.keys(errors).length > 0) return { errors };
  return {
    errors,
    tier: {
      name,
      color,
      playsVideo,
      mediaId,
      durationMs,
      minStars: minimum.value,
      maxMessageLength: length?.value,
    },
  };
}
