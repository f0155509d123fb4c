import type { ChatTopic } from '#shared/contracts/chat';
import type { PublicShow } from '#shared/contracts/shows';
import { limits } from '#shared/limits';
import { scoreOf } from '#shared/score';
import { countBytes } from '#shared/text';
import { config } from '../base/config';
import { oneLine } from './one-line';
import { voiceOf, type Voice } from './voice';

const NAME_LENGTH = 30;

/** A bot must not find one of its own variables, `$(…)` or `${…}`, in what staff have typed. */
const typed = (text: string, maxLength = NAME_LENGTH): string =>
  oneLine(text, maxLength).replace(/\$(?=[({])/g, '＄');

const fits = (line: string): boolean =>
  line.length <= limits.chatLineLength && countBytes(line) <= limits.chatLineBytes;

/** The opening, then as many of the rows as fit, the highest first. */
function standings(opening: string, rows: { name: string; stars: number }[], voice: Voice): string {
  const parts = rows
    .toSorted((a, b) => b.stars - a.stars)
    .map(({ name, stars }) => `${typed(name)} ${voice.count(stars)}`);
  const lineOf = (kept: number): string =>
    `${opening} ${parts.slice(0, kept).join(' · ')}${kept < parts.length ? ' …' : ''}`;
  let kept = parts.length;
  while (kept > 0 && !fits(lineOf(kept))) kept--;
  return lineOf(kept);
}

function clock(leftMs: number): string {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const lines: Record<ChatTopic, (show: PublicShow, voice: Voice) => string> = {
  link: (_, { words }) => `${words.link} ${config.appUrl()}/guest-donate`,

  score({ guests, score }, voice) {
    const rows = guests.map((guest) => ({ name: guest.name, stars: scoreOf(guest, score) }));
    return rows.length > 0 ? standings(voice.words.score, rows, voice) : voice.words.offAir;
  },

  goal({ show }, { words, count, starsText }) {
    if (!show?.goalStars) return words.noGoal;
    const percent = Math.floor((100 * show.stars) / show.goalStars);
    const target = typed(starsText(show.goalStars), 40);
    const title = show.goalTitle && ` · ${typed(show.goalTitle, 60)}`;
    return `${words.goal} ${count(show.stars)} / ${target} (${percent}%)${title}`;
  },

  round({ round }, voice) {
    const { words } = voice;
    if (!round) return words.noRound;
    const winner = round.winner === null ? undefined : round.sides[round.winner];
    const state = {
      running: words.timeLeft(clock(Date.parse(round.endsAt) - Date.now())),
      counting: words.counting,
      final: winner ? words.won(typed(winner.name)) : words.tie,
    }[round.status];
    return standings(`${words.round} ${state} |`, round.sides, voice);
  },
};

/**
 * A bot says this with a moderator's rights. So it is one line, and it begins with Ovation's own
 * words, never with a name such as "/ban" or "!raid".
 */
export function chatLine(topic: ChatTopic, show: PublicShow): string {
  return lines[topic](show, voiceOf(show.locale.language, show.content.stars));
}
