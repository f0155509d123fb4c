import { stored } from '../../base/stored';
import type { TipDraft } from './tip-draft';

export interface LastTip {
  orderId: string;
  /** Lets this tab ask whether the gift has aired, and for its receipt. */
  secret?: string;
  guestName: string;
  /** All that was charged. */
  amountCents: number;
  /** The form as it was sent, to tip again from. */
  draft?: TipDraft;
  /** What was taken out of the form when the tipper came back from paying. */
  taken?: Pick<TipDraft, 'guestId' | 'message' | 'optionId'>;
}

/** The tip that this tab last went to pay. */
export const lastTip = stored<LastTip>('sessionStorage', 'last-tip');
