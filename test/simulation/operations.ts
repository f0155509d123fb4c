import { banOrLift, moderate, switchMonitorMode } from './air-operations';
import { dispute, purchase, refund, stolenCard, tip } from './card-operations';
import { direct } from './contest-operations';
import { outsideTip, voidOutsideTip } from './outside-tips';
import { payByHand } from './payout-operations';
import { payByTransfer, reverseTransfer } from './transfers';
import { adjustment, gift, spree, takeBack } from './wallet-operations';
import type { Operation } from './world';

const weights: [Operation, number][] = [
  [gift, 130],
  [spree, 6],
  [purchase, 10],
  [tip, 10],
  [stolenCard, 2],
  [refund, 6],
  [dispute, 6],
  [payByHand, 4],
  [(world, dice) => payByTransfer(world, dice), 1],
  [reverseTransfer, 1],
  [adjustment, 10],
  [takeBack, 3],
  [direct, 5],
  [outsideTip, 6],
  [voidOutsideTip, 2],
  [switchMonitorMode, 2],
  [moderate, 8],
  [banOrLift, 3],
];

export const operations: Operation[] = weights.flatMap(([operation, weight]) =>
  Array<Operation>(weight).fill(operation),
);
