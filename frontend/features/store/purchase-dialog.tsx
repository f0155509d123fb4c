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

export function PurchaseDialog({
  offer,
  onClose,
}: {
  offer: StarPackage;
  onClose: () => void;
}): ReactNode {
  const balance = useMe()?.stars ?? 0;
  const checkout = useCheckout('POST /api/stars/checkout', ['GET /api/stars/packages']);
  return (
    <FormDialog
      size="sm"
      title={`Purchase ${offer.name}`}
      submitLabel="Continue to payment"
      isPending={checkout.isPending}
      // The line for Stripe can take minutes, and leaving it costs nothing.
      staysOpen={false}
      error={checkout.error}
      failure="The payment could not be started. Please try again."
      onSubmit={() => checkout.start({ packageId: offer.id })}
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
      <Text>Your balance will be {formatStars(balance + offer.stars)}.</Text>
      <Text color="fg.muted" textStyle="xs">
        <PolicyLinks />
      </Text>
      {checkout.waitText && <Notice status="info">{checkout.waitText}</Notice>}
    </FormDialog>
  );
}
