import { payoutRoutes } from '#shared/contracts/payouts';
import { takeBackGifts } from '../../ledger/take-back';
import { route } from '../../http/route';

export const handler = route(payoutRoutes.takeBackGifts, ({ caller, params, body }) =>
  takeBackGifts(caller, params.id, body.giftIds),
);
