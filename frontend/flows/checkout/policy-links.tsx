import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { rich, t } from '../../language/words';

function linkTo(section: string): (text: ReactNode) => ReactNode {
  // A new tab leaves the form or dialog as it is.
  return (text) => (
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
 * the tip page shows it too.
 */
export function PolicyLinks({ show }: { show: PublicShow | undefined }): ReactNode {
  const { terms, refundPolicy, privacyNotice, contact } = show?.published ?? {};
  const links = { terms: linkTo('terms'), refunds: linkTo('refunds'), contact: linkTo('contact') };
  const alone = terms ? 'checkout.acceptTerms' : 'checkout.acceptRefunds';
  const accepted = terms && refundPolicy ? 'checkout.acceptBoth' : alone;
  return (
    <>
      {t('checkout.secure')}
      {(terms || refundPolicy) && <> {rich(accepted, links)}</>}
      {privacyNotice && <> {rich('checkout.privacy', { privacy: linkTo('privacy') })}</>}
      {contact && <> {rich('checkout.questions', links)}</>}
    </>
  );
}
