import type { ReactNode } from 'react';

function link(section: string, text: string): ReactNode {
  // A new tab leaves the form or dialog as it is.
  return (
    <a
      href={`/policies#${section}`}
      target="_blank"
      style={{ color: 'inherit', textDecoration: 'underline' }}
    >
      {text}
    </a>
  );
}

/** Goes wherever money is asked for. Free of Chakra, as the donate page shows it too. */
export function PolicyLinks(): ReactNode {
  return (
    <>
      You pay on Stripe's secure page, and Stripe emails your receipt. By paying you accept the{' '}
      {link('terms', 'terms')} and {link('refunds', 'refund policy')}. Questions?{' '}
      {link('contact', 'Contact us')}.
    </>
  );
}
