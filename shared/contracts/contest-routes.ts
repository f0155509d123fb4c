import * as z from 'zod';
import { limits } from '../limits';
import { milestoneFields, plan, planItem, pollFields, roundFields } from './contest-fields';
import { contests, poll, round } from './contests';
import { contract } from './contract';
import { flag, id, integer, queryInteger } from './fields';
import { done, idParams, keyQuery } from './shapes';

const running = {
  method: 'POST',
  access: 'moderator',
  needs: ['table:write', 'bus'],
  idempotent: true,
} as const;

const starting = {
  /** Plays it on the overlay with made-up stars, for at most half a minute. No gift counts in it. */
  rehearsal: flag('Rehearsal').optional(),
  /** Marks this item of the show's plan as played. */
  preparedId: id.optional(),
};

/** With `extend`: how much to add. 30 if absent. */
const extension = z.object({
  seconds: integer('The extension (seconds)', 1, limits.maxContestSeconds).optional(),
});

const planning = {
  path: '/api/admin/shows/{id}/plan/{itemId}',
  access: 'admin',
  needs: ['table:write', 'bus'],
  params: idParams.extend({ itemId: id }),
  reply: z.object({ plan }),
} as const;

const button = z.enum(['start', 'extend', 'end', 'cancel', 'dismiss']);
export type ContestButton = z.infer<typeof button>;

export const contestRoutes = {
  getContests: contract({
    method: 'GET',
    path: '/api/monitor/contests',
    summary: 'The present round, poll and milestones, and what is prepared for the live show',
    access: 'moderator',
    needs: ['table:read'],
    reply: contests.extend({ plan, testAudiencePlays: z.boolean() }),
  }),
  startRound: contract({
    ...running,
    path: '/api/monitor/rounds',
    summary: 'Start a timed round among guests on air. 409 until the last one has its result',
    body: roundFields.extend(starting),
    reply: z.object({ round }),
  }),
  steerRound: contract({
    ...running,
    path: '/api/monitor/rounds/{id}/{action}',
    summary: 'Extend a round, end it early, cancel it, or dismiss its result from the screen',
    params: idParams.extend({ action: z.enum(['extend', 'end', 'cancel', 'dismiss']) }),
    body: extension,
    reply: z.object({ round: round.nullable() }),
  }),
  startPoll: contract({
    ...running,
    path: '/api/monitor/polls',
    summary: 'Open a poll in which stars vote. 409 until the last one has its result',
    body: pollFields.extend(starting),
    reply: z.object({ poll }),
  }),
  steerPoll: contract({
    ...running,
    path: '/api/monitor/polls/{id}/{action}',
    summary: 'Extend a timed poll, close it, cancel it, or dismiss its result from the screen',
    params: idParams.extend({ action: z.enum(['extend', 'close', 'cancel', 'dismiss']) }),
    body: extension,
    reply: z.object({ poll: poll.nullable() }),
  }),
  rehearseMilestone: contract({
    method: 'POST',
    path: '/api/monitor/milestones/rehearsal',
    summary: "Play a milestone's celebration on the overlay. Nothing is marked as reached",
    access: 'moderator',
    needs: ['table:write', 'bus'],
    body: milestoneFields,
    reply: done,
  }),
  setTestAudience: contract({
    method: 'PUT',
    path: '/api/monitor/test-audience',
    summary:
      'Play or stop a scripted minute of test alerts with a rehearsed round and poll. ' +
      '409 during a real round or poll',
    access: 'moderator',
    needs: ['table:write', 'bus', 'sockets'],
    body: z.object({ playing: flag('Playing') }),
    reply: z.object({ playing: z.boolean() }),
  }),
  pressContestButton: contract({
    method: 'POST',
    path: '/api/control/contests/{kind}/{action}',
    summary:
      'For a Stream Deck or Companion button: start the next prepared `round` or `poll`, ' +
      'or extend, end, cancel or dismiss the present one',
    access: 'control-key',
    needs: ['table:write', 'bus'],
    params: z.object({ kind: z.enum(['round', 'poll']), action: button }),
    query: keyQuery.extend({
      /** With `start`: which prepared one, counting from 1, played or not. */
      number: queryInteger('number', 1, limits.preparedContests).optional(),
      /** With `extend`: how much to add. 30 if absent. */
      seconds: queryInteger('seconds', 1, limits.maxContestSeconds).optional(),
    }),
    reply: z.object({ id: z.string().nullable(), endsAt: z.string().nullable() }),
  }),
  getPlan: contract({
    method: 'GET',
    path: '/api/admin/shows/{id}/plan',
    summary: 'The rounds, polls and milestones that are prepared for a show',
    access: 'admin',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ plan }),
  }),
  savePlanItem: contract({
    ...planning,
    method: 'PUT',
    summary: 'Prepare a round, poll or milestone in a draft or the live show, under an id of yours',
    body: planItem,
  }),
  removePlanItem: contract({
    ...planning,
    method: 'DELETE',
    summary: 'Remove a prepared round, poll or milestone',
  }),
};
