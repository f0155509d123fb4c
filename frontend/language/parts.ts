/** What each page fetches of a catalog: the messages whose id starts with one of these. */
export const PARTS = {
  overlay: ['stars.', 'default.', 'overlay.', 'contest.'],
  tip: ['stars.', 'default.', 'common.', 'refusal.', 'checkout.', 'tip.', 'contest.'],
  app: [''],
};

export type Part = keyof typeof PARTS;
