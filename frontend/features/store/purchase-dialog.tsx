import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { formatCents, formatStars } from '#shared/money';
import { useCheckout } from '../../flows/checkout/use-checkout';
import { useMe } from '../../api/use-me';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { PolicyLinks } from '../../flows/checkout/policy-links';
import { StarCount } from '../../ui/star-count';

interface PurchaseDialogProps {
  /** The package as it was when the buyer picked it. */
  chosen: StarPackage;
  /** The same package now, if it is still on sale. */
  current: StarPackage | undefined;
  onClose: () => void;
}

export function PurchaseDialog({ chosen, current, onClose }: PurchaseDialogProps): ReactNode {
  const balance = useMe()?.stars ?? 0;
  const checkout = useCheckout('POST /api/stars/checkout', ['GET /api/stars/packages']);
  const offer = current ?? chosen;
  const hasChanged = offer.stars !== chosen.stars || offer.priceCents !== chosen.priceCents;
  const terms = {
    packageId: offer.id,
    expectedPriceCents: offer.priceCents,
    expectedStars: offer.stars,
  };
  return (
    <FormDialog
      size="sm"
      title={`Purchase ${offer.name}`}
      submitLabel="Continue to payment"
      isPending={checkout.isPending}
      // The line for Stripe can take minutes, and leaving it costs nothing.
      staysOpen={false}
      submitDisabled={!current}
      error={current && checkout.failureText}
      onSubmit={() => checkout.start(terms)}
      onClose={onClose}
    >
      <Flex
        justify="space-between"
        wrap="wrap"
        columnGap="4"
        p="4"
        bg="gold.subtle"
        borderRadius="l2"
        textStyle="2xl"
        fontWeight="bold"
      >
        <StarCount stars={offer.stars} fontWeight="extrabold" />
        {formatCents(offer.priceCents)}
      </Flex>
      {hasChanged && !checkout.failureText && (
        <Notice status="warning">
          This offer has just changed. It was {formatStars(chosen.stars)} for{' '}
          {formatCents(chosen.priceCents)}.
        </Notice>
      )}
      {current ? (
        <Text>Your balance will be {formatStars(balance + offer.stars)}.</Text>
      ) : (
        <Notice status="warning">This package is no longer on sale.</Notice>
      )}
      <Text color="fg.muted" textStyle="xs">
        <PolicyLinks />
      </Text>
      {checkout.waitText && <Notice status="info">{checkout.waitText}</Notice>}
    </FormDialog>
  );
}
