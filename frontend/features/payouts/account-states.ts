import type { AccountState, PayeeStatus } from '#shared/contracts/transfers';

interface Wording {
  badge: string;
  palette: string;
  advice: string;
}

const STATES: Record<AccountState | 'unconfirmed', Wording> = {
  unfinished: {
    badge: 'Stripe: unfinished',
    palette: 'gray',
    advice: 'Stripe needs more from the guest. They carry on from their private link.',
  },
  pending: {
    badge: 'Stripe: being checked',
    palette: 'gray',
    advice: "Stripe is checking the guest's details. Look again later.",
  },
  unconfirmed: {
    badge: 'Stripe: to confirm',
    palette: 'orange',
    advice:
      "Anyone with the guest's link could have opened this account. Ask the guest whether it is theirs before you confirm it.",
  },
  ready: { badge: 'Stripe: ready', palette: 'green', advice: 'Transfers go to this account.' },
  unsupported: {
    badge: 'Stripe: not in their country',
    palette: 'gray',
    advice: "Stripe cannot send money from your country to the guest's. Pay them by hand.",
  },
  rejected: {
    badge: 'Stripe: rejected',
    palette: 'red',
    advice: 'Stripe has rejected or closed this account. Pay the guest by hand.',
  },
};

export function accountWording({ state, confirmed }: PayeeStatus): Wording {
  return STATES[state === 'ready' && !confirmed ? 'unconfirmed' : state];
}
