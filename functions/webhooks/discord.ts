import type { Alert } from '#shared/contracts/overlay';
import type { ShowEvent } from '#shared/contracts/webhook-events';
import { oneLine } from '../chat/one-line';
import type { Voice } from '../chat/voice';

/** Discord's limit for a message's content. */
const MAX_CONTENT_LENGTH = 2_000;
const SUPPRESS_EMBEDS = 1 << 2;
/** Escaping can make a text three times as long, and one gift must still fit a message. */
const [NAME_LENGTH, MESSAGE_LENGTH] = [60, 400];
const MAX_STANDINGS = 8;

/**
 * Text that Discord shows as it is. A backslash disarms any punctuation, and with it markdown,
 * links and `<@id>`. `@everyone` survives a backslash, so a zero-width space splits it.
 */
function literal(text: string, maxLength = NAME_LENGTH): string {
  return oneLine(text, maxLength)
    .replace(/[!-/:-@[-`{-~]/g, '\\$&')
    .replaceAll('@', '@\u200B');
}

const bold = (text: string, maxLength?: number): string =>
  text ? `**${literal(text, maxLength)}**` : '';

function giftLine(gift: Alert, { words, starsText }: Voice): string {
  const from = gift.anonymous ? words.anonymous : gift.name;
  const to = gift.recipient ? words[gift.recipient] : gift.guestName;
  const line = `⭐ ${bold(from)} → ${bold(to)} · ${literal(starsText(gift.stars))}`;
  return gift.message ? `${line}\n> ${literal(gift.message, MESSAGE_LENGTH)}` : line;
}

/** The lines of as many of these gifts, from the first, as fit one message. */
export function giftLines(gifts: Alert[], voice: Voice): string[] {
  let room = MAX_CONTENT_LENGTH;
  return gifts
    .map((gift) => giftLine(gift, voice))
    .filter((line) => (room -= line.length + 1) >= 0);
}

export function eventLine({ type, data }: ShowEvent, { words, count, starsText }: Voice): string {
  const standings = (rows: { name: string; stars: number }[]): string =>
    rows
      .toSorted((a, b) => b.stars - a.stars)
      .slice(0, MAX_STANDINGS)
      .map(({ name, stars }) => `\n> ${literal(name, 40)}: ${count(stars)}`)
      .join('');
  const names = (all: string[]): string =>
    all
      .slice(0, MAX_STANDINGS)
      .map((name) => literal(name, 40))
      .join(' · ') + (all.length > MAX_STANDINGS ? ' …' : '');

  switch (type) {
    case 'show.started':
      return `🔴 ${words.showStarted} ${bold(data.title, 100)}`.trim();
    case 'show.ended':
      return `🏁 ${words.showEnded} ${bold(data.title, 100)}`.trim();
    case 'round.started':
      return `⚔️ ${words.roundStarted}\n> ${names(data.sides.map(({ name }) => name))}`;
    case 'round.ended': {
      if (data.cancelled) return `⚔️ ${words.roundCancelled}`;
      const winner = data.winner === null ? undefined : data.sides[data.winner];
      const result = winner ? words.won(bold(winner.name)) : words.tie;
      return `🏆 ${result}${standings(data.sides)}`;
    }
    case 'poll.opened':
      return `📊 ${words.pollOpened} ${bold(data.question, 200)}\n> ${names(data.options.map(({ text }) => text))}`;
    case 'poll.closed': {
      if (data.cancelled) return `📊 ${words.pollClosed} ${bold(data.question, 200)}`;
      const rows = data.options.map(({ text, stars }) => ({ name: text, stars }));
      return `📊 ${words.pollClosed} ${bold(data.question, 200)}${standings(rows)}`;
    }
    case 'milestone.reached':
      return `🎉 ${words.milestone} ${bold(data.title, 200)} · ${literal(starsText(data.stars))}`;
  }
}

/** An empty `parse` makes Discord notify nobody, whatever the text holds. */
export function discordBody(lines: string[]): string {
  const content = lines.join('\n');
  return JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
}
