import * as z from 'zod';
import { limits } from '../limits';
import { recipients } from '../panel';
import { contract } from './contract';
import { flag, id, integer, paragraph } from './fields';
import { transaction } from './ledger-line';

export const giftFields = {
  /** Send either this or `recipient`. */
  guestId: id.optional(),
  /** `panel` splits the stars among the guests on air. `show` needs the setting `showTipsOpen`. */
  recipient: z.enum(recipients).optional(),
  message: paragraph('The message', limits.messageLength).nullish(),
  anonymous: flag('Anonymous').default(false),
  /** A vote in the open poll. Any other option gets 409 `poll_closed`, and no money moves. */
  optionId: id.optional(),
};

/** It stands apart from its area, so that a gift's cold start builds no other route's schemas. */
export const sendStars = contract({
  method: 'POST',
  path: '/api/stars/send',
  summary: 'Send stars from your wallet to a guest, the whole panel or the show',
  access: 'viewer',
  needs: ['table:write'],
  idempotent: true,
  body: z.object({
    ...giftFields,
    stars: integer('Stars', 1, limits.stars),
    /** The cost that the sender was shown. 409 if the price has changed since. */
    expectedCost: z.int().optional(),
  }),
  reply: z.object({ transaction, balance: z.int() }),
});
