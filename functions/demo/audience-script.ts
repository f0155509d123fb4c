// The overlay words these texts in the show's language: see `testText`.

/** A `seat` past the last guest on air starts again at the first. Several `gifts` at once make a combo. */
export interface GiftBeat {
  atSeconds: number;
  seat: number;
  stars: number;
  message?: string;
  gifts?: number;
}

type Beat = GiftBeat | { atSeconds: number; starts: 'round' | 'poll' };

export const ROUND_SECONDS = 18;
export const POLL = {
  question: 'How should the show end?',
  options: ['With a song', 'With a quiz', 'With your questions'],
  seconds: 12,
};

/** In order. The messages show each default tier, and are far enough apart not to queue. */
export const beats: Beat[] = [
  { atSeconds: 0, seat: 0, stars: 100, message: 'Hello from the back row!' },
  { atSeconds: 3, seat: 1, stars: 10, gifts: 3 },
  { atSeconds: 4, starts: 'round' },
  { atSeconds: 6, seat: 1, stars: 25, gifts: 5 },
  { atSeconds: 7, seat: 1, stars: 500, message: 'The best answer of the night.' },
  { atSeconds: 9, seat: 0, stars: 10, gifts: 4 },
  { atSeconds: 12, seat: 0, stars: 50, gifts: 6 },
  { atSeconds: 13, seat: 2, stars: 10, gifts: 3 },
  { atSeconds: 15, seat: 0, stars: 2_000, message: 'You can still win this!' },
  { atSeconds: 16, seat: 1, stars: 25, gifts: 8 },
  { atSeconds: 18, seat: 0, stars: 25, gifts: 9 },
  { atSeconds: 19, seat: 1, stars: 50, gifts: 7 },
  { atSeconds: 31, starts: 'poll' },
  { atSeconds: 33, seat: 2, stars: 250, message: 'One more, please!' },
  { atSeconds: 36, seat: 2, stars: 10, gifts: 6 },
  { atSeconds: 39, seat: 0, stars: 25, gifts: 4 },
];

/** With time to read the poll's result. */
export const SCRIPT_SECONDS = 52;
