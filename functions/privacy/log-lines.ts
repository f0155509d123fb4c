import { ERASED_GUEST, ERASED_VIEWER } from '../store/entities/erasures';

// A line of the staff log is a sentence, and a name may be any word. So a name is replaced only where
// a sentence has a place for one. Each pair is what comes before and after that place.

type Frame = [before: string, after: string];

const COUNT = '\\S+ stars?';

const viewerFrames: Frame[] = [
  [`^(?:Gave ${COUNT} to|Took ${COUNT} from) `, '(?:: .*)?$'],
  [`^Took back ${COUNT} that `, '(?= gave to )'],
  ['^Refunded .+ of ', "(?='s purchase \\(order )"],
  ['^Changed ', '(?= from (?:viewer|moderator|finance|admin|owner) to \\w+$)'],
];

const banFrames: Frame[] = [
  ['^Banned ', '(?= from the air$)'],
  ['^Lifted the ban on ', '$'],
];

const guestFrames: Frame[] = [
  ['^(?:Added the guest |Imported [^:]+: (?:.*% share, )?)', '(?= at a \\d+% share)'],
  ['^(?:Deleted the guest|Started a show with|(?:Made a new|Revoked the) private link for) ', '$'],
  ['^(?:Changed|Confirmed|Stopped using) ', "(?='s (?:share from|Stripe account))"],
  [`^Cleared ${COUNT} of `, '(?= (?:as paid|by a Stripe transfer|with no payment))'],
  ['^Took back .+ gave to ', '$'],
  ['^Refunded .+ of a tip for ', '(?= \\(order )'],
  [`^(?:Added|Voided) an outside tip of ${COUNT} for `, '(?= \\()'],
];

const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

function replaceIn(summary: string, frames: Frame[], names: string[], standIn: string): string {
  if (names.length === 0) return summary;
  const name = `(?:${names.map(literal).join('|')})`;
  return frames.reduce(
    (text, [before, after]) =>
      text.replace(new RegExp(`(${before})${name}${after}`), `$1${standIn}`),
    summary,
  );
}

/** An adjustment's reason goes with the name, as staff write about the viewer there. */
export const withoutViewer = (summary: string, names: string[]): string =>
  replaceIn(summary, viewerFrames, names, ERASED_VIEWER);

export const withoutBanned = (summary: string, names: string[]): string =>
  replaceIn(summary, banFrames, names, ERASED_VIEWER);

export const withoutGuest = (summary: string, names: string[]): string =>
  replaceIn(summary, guestFrames, names, ERASED_GUEST);

/** For a sentence of no known form. A name that is part of a longer word stays. */
export function withoutNames(text: string, names: string[], standIn: string): string {
  const others = names.filter((name) => name !== standIn).sort((a, b) => b.length - a.length);
  if (others.length === 0) return text;
  const all = [standIn, ...others].map(literal).join('|');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])(?:${all})(?![\\p{L}\\p{N}])`, 'gu'), standIn);
}
