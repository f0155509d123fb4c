import * as z from 'zod';

const show = { id: z.string(), title: z.string(), startedAt: z.string() };
const round = {
  id: z.string(),
  showId: z.string(),
  endsAt: z.string(),
  sides: z.array(z.object({ name: z.string(), guestIds: z.array(z.string()), stars: z.int() })),
};
const poll = {
  id: z.string(),
  showId: z.string(),
  question: z.string(),
  options: z.array(z.object({ id: z.string(), text: z.string(), stars: z.int() })),
};
const ending = {
  /** The index of a side or option. Null for a tie, and if it was cancelled. */
  winner: z.int().nullable().default(null),
  cancelled: z.boolean().default(false),
};

function event<const Type extends string, Shape extends z.ZodRawShape>(type: Type, data: Shape) {
  return z.object({ type: z.literal(type), data: z.object(data) });
}

/** What happens in a show, other than gifts. These hold no viewer's words. */
export const showEvent = z.discriminatedUnion('type', [
  event('show.started', show),
  event('show.ended', { ...show, endedAt: z.string() }),
  event('round.started', round),
  event('round.ended', {
    ...round,
    ...ending,
  }),
  event('poll.opened', poll),
  event('poll.closed', { ...poll, ...ending }),
  event('milestone.reached', {
    id: z.string(),
    showId: z.string(),
    /** The step on the goal, and what it unlocks. */
    stars: z.int(),
    title: z.string(),
  }),
]);
export type ShowEvent = z.infer<typeof showEvent>;
export type ShowEventInput = z.input<typeof showEvent>;
