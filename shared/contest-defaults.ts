export const contestDefaults = {
  /** Long enough to confirm a payment on Stripe's page with a saved card or a phone's wallet. */
  graceSeconds: 30,
  extensionSeconds: 30,
} as const;
