import { isDeepStrictEqual } from 'node:util';
import { now } from '../base/ids';
import { activity } from '../store/entities/activity';
import { pastRateSlot } from '../store/entities/rates';
import { rulesSlot, type Rules } from '../store/entities/settings';
import type { Slot } from '../store/slot';
import { atomically, type Transaction } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { unitName } from '#shared/format-money';
import { assertAmountsFit, assertPresetsFit, minorUnitName } from './amount-limits';

/** Changes a setting and logs it in one transaction. A change that changes nothing is not logged. */
export function changeSetting<T extends object>(
  admin: UserProfile,
  slot: Slot<T>,
  summary: string | ((before: T, after: T) => string),
  change: (before: T, tx: Transaction) => T,
): Promise<T> {
  return atomically(async (tx) => {
    const before = await tx.read(slot);
    const after = change(before, tx);
    if (isDeepStrictEqual(before, after)) return before;
    tx.add(
      activity(admin, 'settings', typeof summary === 'string' ? summary : summary(before, after)),
    );
    return tx.save(slot, after);
  });
}

const ruleNames = (currency: string) => ({
  conversionRate: `stars per ${unitName(currency)}`,
  starMultiplier: 'the star multiplier',
  allowAnonymousDonations: 'anonymous donations',
  soundsMuted: 'mute',
  maxMessageLength: 'the max message length',
  notificationDuration: 'the notification duration (ms)',
  minDonationCents: `the minimum tip (${minorUnitName(currency)})`,
  maxDonationCents: `the maximum tip (${minorUnitName(currency)})`,
  publicTipsOpen: 'public tips',
  showTipsOpen: 'tips to the show itself',
  lateTipDays: 'the days for late tips',
  presetCents: `the presets (${minorUnitName(currency)})`,
  minMessageStars: 'the stars needed for a message',
  monitorMode: 'monitor mode',
});

function describeRules(before: Rules, after: Rules): string {
  const names = ruleNames(after.currency);
  const say = (value: number | boolean | number[]): string =>
    value === true
      ? 'on'
      : value === false
        ? 'off'
        : `${value}`.replaceAll(',', ' ') || 'automatic';
  const changed = (Object.keys(names) as (keyof typeof names)[]).filter(
    (name) => !isDeepStrictEqual(before[name], after[name]),
  );
  const parts = changed.map(
    (name) => `${names[name]} from ${say(before[name])} to ${say(after[name])}`,
  );
  return `Changed ${parts.join(', and ')}`;
}

export function changeRules(admin: UserProfile, changes: Partial<Rules>): Promise<Rules> {
  return changeSetting(admin, rulesSlot(), describeRules, (before, tx) => {
    const after = { ...before, ...changes };
    assertAmountsFit(after);
    assertPresetsFit(changes.presetCents ?? [], after);
    if (after.conversionRate !== before.conversionRate) {
      const until = now();
      tx.save(pastRateSlot(until), { until, conversionRate: before.conversionRate });
    }
    return after;
  });
}
