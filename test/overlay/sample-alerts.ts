export const calm = {
  version: 0,
  paused: false,
  muted: false,
  skips: 0,
  clearedThroughSeq: 0,
  droppedSeqs: [],
};

export function sampleAlert(seq, fields = {}) {
  return {
    id: `gift-${seq}`,
    seq,
    kind: 'gift',
    at: '2027-01-01T20:00:00.000Z',
    guestId: 'maya',
    guestName: 'Maya',
    stars: 10,
    name: `Fan ${seq}`,
    anonymous: false,
    message: '',
    ...fields,
  };
}

/** Notes what an audience would see: each alert or combo once, with its last count and its times. */
export function audience() {
  const seen = new Map();
  return {
    get turns() {
      return [...seen.values()];
    },
    get alerts() {
      return this.turns.filter(({ lane }) => lane === 'alert');
    },
    get giftsCounted() {
      return this.turns.reduce((sum, { count }) => sum + count, 0);
    },
    /** `page` tells reloads apart, so that a repeat after one counts as a second showing. */
    watch(air, page = 0) {
      const now = performance.now();
      for (const showing of [air.alert, ...air.combos].filter(Boolean)) {
        const id = `${page} ${showing.key}`;
        const { from = now, until } = seen.get(id) ?? {};
        const lane = showing === air.alert ? 'alert' : 'combo';
        seen.set(id, { ...showing, lane, from, until: until ?? (showing.leaving ? now : null) });
      }
    },
  };
}
