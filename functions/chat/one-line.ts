import { cleanLine, splitCharacters } from '#shared/text';

/** Text without line breaks, cut between characters to at most this many UTF-16 units. */
export function oneLine(text: string, maxLength: number): string {
  const line = cleanLine(text);
  if (line.length <= maxLength) return line;
  let room = maxLength - 1;
  const kept = splitCharacters(line).filter((character) => (room -= character.length) >= 0);
  return `${kept.join('').trimEnd()}…`;
}
