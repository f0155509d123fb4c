import type { ReactNode } from 'react';
import { usePublicShow } from '../../api/use-public-show';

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

/**
 * Goes wherever money is asked for, and names only what the show has published. Free of Chakra, as
 * the donate page shows it too.
 */
export function PolicyLinks(): ReactNode {
  const { terms, refundPolicy, contact } = usePublicShow({ live: false }).data?.published ?? {};
  return (
    <>
      You pay on Stripe's secure page, and Stripe emails your receipt.
      {(terms || refundPolicy) && (
        <>
          {' '}
          By paying you accept the {terms && link('terms', 'terms')}
          {terms && refundPolicy && ' and '}
          {refundPolicy && link('refunds', 'refund policy')}.
        </>
      )}
      {contact && <> Questions? {link('contact', 'Contact us')}.</>}
    </>
  );
}
