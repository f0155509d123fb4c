export const voiceKinds = ['female', 'male'] as const;
export type VoiceKind = (typeof voiceKinds)[number];

/** Polly's list price for standard voices, in US cents. AWS bills it, whatever the show's currency. */
export const SPEECH_CENTS_PER_MILLION = 400;

/** What is read aloud of an aired message: no masks, and at most so many code points. */
export function spokenText(message: string, maxLength: number): string {
  const unmasked = message.replace(/\*+/g, ' ').replace(/\s+/g, ' ').trim();
  // Polly bills each code point, however many of them make up one character on screen.
  const points = [...unmasked];
  const head = points.slice(0, maxLength + 1).join('');
  // A word cut short can be another word. Scripts without spaces are cut where the limit falls.
  const lastSpace = head.lastIndexOf(' ');
  const endsAtWord = points.length > maxLength && lastSpace > head.length / 2;
  const text = endsAtWord ? head.slice(0, lastSpace) : points.slice(0, maxLength).join('');
  return /[\p{L}\p{N}]/u.test(text) ? text : '';
}
