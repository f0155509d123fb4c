import type { Activity, Mention } from '../store/entities/activity';
import { ERASED_GUEST, ERASED_VIEWER } from '../store/entities/erasures';

// A line of the staff log is a sentence, and a name may be any word. So a name is replaced only where
// a sentence has a place for one. Each pair is what comes before and after that place.

type Frame = [before: string, after: string];

const COUNT = '\\S+ stars?';
const SHARE = ' at a \\d+% share';

/** An adjustment's reason goes with the name, as staff write about the viewer there. */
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
  ['^Added the guest ', `(?=${SHARE})`],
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

/** One import may list namesakes, so a guest's place in it is told by those who come before. */
function importFrame(earlier: Mention[]): Frame {
  const listed = earlier.map(({ name }) => `${literal(name)}${SHARE}, `);
  return [`^Imported [^:]+: ${listed.join('')}`, `(?=${SHARE})`];
}

/** The id goes too: an outside tipper's is a hash of their name. */
function withoutMentions(
  line: Activity,
  isTheirs: (mention: Mention) => boolean,
  frames: Frame[],
  standIn: string,
): Activity {
  let { summary } = line;
  const about: Mention[] = [];
  for (const mention of line.about ?? []) {
    if (isTheirs(mention))
      summary = replaceIn(summary, [...frames, importFrame(about)], [mention.name], standIn);
    about.push(isTheirs(mention) ? { id: '', name: standIn } : mention);
  }
  return { ...line, summary, about };
}

/** The names are only for a line of an earlier release, which has no ids. */
export function withoutSender(
  line: Activity,
  isTheirs: (mention: Mention) => boolean,
  names: { asViewer: string[]; onAir: string[] },
): Activity {
  if (line.about)
    return withoutMentions(line, isTheirs, [...viewerFrames, ...banFrames], ERASED_VIEWER);
  const summary = replaceIn(line.summary, viewerFrames, names.asViewer, ERASED_VIEWER);
  return { ...line, summary: replaceIn(summary, banFrames, names.onAir, ERASED_VIEWER) };
}

/** The names are only for a line of an earlier release, which has no ids. */
export function withoutGuest(line: Activity, guestId: string, names: string[]): Activity {
  return line.about
    ? withoutMentions(line, ({ id }) => id === guestId, guestFrames, ERASED_GUEST)
    : { ...line, summary: replaceIn(line.summary, guestFrames, names, ERASED_GUEST) };
}

/** For a sentence of no known form. A name that is part of a longer word stays. */
export function withoutNames(text: string, names: string[], standIn: string): string {
  const others = names.filter((name) => name !== standIn).sort((a, b) => b.length - a.length);
  if (others.length === 0) return text;
  const all = [standIn, ...others].map(literal).join('|');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])(?:${all})(?![\\p{L}\\p{N}])`, 'gu'), standIn);
}
