import { countCharacters } from '#shared/text';
import { tierOf, type Tier } from '#shared/tiers';

export interface Pace {
  tiers: Tier[];
  /** For a tier that names no duration of its own. */
  defaultDurationMs: number;
}

/** Time to take in who gave how much to whom. */
const GLANCE_MS = 1_500;
/** About 18 characters a second, the pace of subtitles. */
const MS_PER_CHARACTER = 55;
/** The alert on air shares this time with those behind it. */
const BACKLOG_MS = 20_000;

export function readingTimeMs(message: string): number {
  return GLANCE_MS + countCharacters(message) * MS_PER_CHARACTER;
}

/** How long an alert stays: its tier's time, less when others wait, never less than `floorMs`. */
export function screenTimeMs(stars: number, floorMs: number, waiting: number, pace: Pace): number {
  const fullMs = tierOf(stars, pace.tiers).durationMs ?? pace.defaultDurationMs;
  const shareMs = waiting === 0 ? fullMs : BACKLOG_MS / (waiting + 1);
  return Math.max(floorMs, Math.min(fullMs, shareMs));
}
