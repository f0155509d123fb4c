import type { App, Person } from './app';

/** What tests of moderation do and read again and again. Each read waits for the fold first. */
export function controlRoom(app: App, moderator: Person) {
  const settled = async <T>(read: () => Promise<T>): Promise<T> => (await app.idle(), read());
  const state = () => settled(() => moderator.api('GET /api/overlay/state'));
  return {
    state,
    monitorOn: () =>
      moderator.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } }),
    pending: async () =>
      (await settled(() => moderator.api('GET /api/monitor/pending'))).pendingEmits,
    approve: ({ id }: { id: string }, body = {}) =>
      moderator.attempt('POST /api/monitor/approve/{id}', { params: { id }, body }),
    ban: async (body: { seq: number } | { pendingId: string }) =>
      (await moderator.api('POST /api/monitor/bans', { body })).ban,
    host: (query = {}) => settled(() => moderator.api('GET /api/monitor/messages', { query })),
    supporters: async () => (await state()).totals.topSupporters.map(({ name }) => name),
    /** What an overlay that opened now would play, as `name: message`. */
    async airing() {
      const [alerts, { controls }] = [await app.alerts(), await state()];
      return alerts
        .filter(({ seq }) => !controls.droppedSeqs.includes(seq))
        .map(({ name, message }) => `${name}: ${message}`);
    },
  };
}
