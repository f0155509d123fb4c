import { bansSlot, withdrawnSlot } from '../store/entities/moderation';
import { filterSlot } from '../store/entities/settings';
import { readAll } from '../store/table';
import { banRules, type BanRules } from './ban-rules';
import { textFilter, type TextFilter } from './text-filter';

interface Words {
  name: string;
  message: string;
  filtered?: string;
}

/** What may go on air, as of now. */
export interface AirRules extends TextFilter, BanRules {
  /**
   * An alert as it may be on air now, masked. Undefined if its sender is banned, or staff have
   * skipped it or cleared it unplayed. All that shows, speaks or sends an alert asks this.
   */
  onAir<T extends Words & { seq?: number; senderId?: string }>(alert: T): T | undefined;
  /** The filter alone. */
  masked<T extends Words>(alert: T): T;
  isWithdrawn(seq: number): boolean;
  /** Changes with every ban. See `banMarkSlot`. */
  banMark: string;
}

/** The filter and the bans change rarely, and building either costs more than using it. */
function lastBuilt<From, Built>(build: (from: From) => Built): (from: From) => Built {
  let last: { text: string; built: Built } | undefined;
  return (from) => {
    const text = JSON.stringify(from);
    if (last?.text !== text) last = { text, built: build(from) };
    return last.built;
  };
}

const filterOf = lastBuilt(textFilter);
const banRulesOf = lastBuilt(banRules);

export async function readAirRules(): Promise<AirRules> {
  const [settings, { bans, mark }, { ranges }] = await readAll([
    filterSlot(),
    bansSlot(),
    withdrawnSlot(),
  ]);
  const filter = filterOf(settings);
  const { maskCleared: mask, stamp } = filter;
  const rules: AirRules = {
    ...filter,
    ...banRulesOf(bans),
    banMark: mark,
    isWithdrawn: (seq) => ranges.some(([first, last]) => first <= seq && seq <= last),
    masked: (alert) =>
      alert.filtered === stamp
        ? alert
        : { ...alert, name: mask(alert.name), message: mask(alert.message), filtered: stamp },
    onAir: (alert) =>
      rules.isBanned(alert.senderId) || rules.isWithdrawn(alert.seq ?? 0)
        ? undefined
        : rules.masked(alert),
  };
  return rules;
}
