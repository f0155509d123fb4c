interface Effect {
  /** The money has left the account. An inquiry (`warning_…`) takes none. */
  withdrawn: boolean;
  open: boolean;
}

const effects = new Map<string, Effect>([
  ['warning_needs_response', { withdrawn: false, open: true }],
  ['warning_under_review', { withdrawn: false, open: true }],
  ['warning_closed', { withdrawn: false, open: false }],
  ['needs_response', { withdrawn: true, open: true }],
  ['under_review', { withdrawn: true, open: true }],
  ['appeal_needs_response', { withdrawn: true, open: true }],
  ['appeal_under_review', { withdrawn: true, open: true }],
  ['lost', { withdrawn: true, open: false }],
  ['won', { withdrawn: false, open: false }],
  ['prevented', { withdrawn: false, open: false }],
]);

/** Undefined for a status that Stripe has added since. */
export function disputeEffect(status: string | undefined): Effect | undefined {
  return effects.get(status ?? '');
}
