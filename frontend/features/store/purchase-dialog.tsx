import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { useCheckout } from '../../flows/checkout/use-checkout';
import { recheckUserAfter, refresh } from '../../api/queries';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { packageText } from '../../language/default-texts';
import { moneyText } from '../../language/figures';
import { starsText, t } from '../../language/words';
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
  const show = usePublicShow({ live: false }).data;
  const checkout = useCheckout('POST /api/stars/checkout', (refusal) => {
    recheckUserAfter(refusal);
    void refresh('GET /api/stars/packages', 'GET /api/public/show');
  });
  const offer = current ?? chosen;
  const hasChanged = offer.stars !== chosen.stars || offer.priceCents !== chosen.priceCents;
  const terms = {
    packageId: offer.id,
    expectedPriceCents: offer.priceCents,
    expectedStars: offer.stars,
    expectedCurrency: show?.locale.currency,
  };
  return (
    <FormDialog
      size="sm"
      title={t('store.purchase', { name: packageText(offer.name) })}
      submitLabel={t('store.continue')}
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
        {moneyText(offer.priceCents)}
      </Flex>
      {hasChanged && !checkout.failureText && (
        <Notice status="warning">
          {t('store.changed', {
            amount: starsText(chosen.stars),
            price: moneyText(chosen.priceCents),
          })}
        </Notice>
      )}
      {current ? (
        <Text>{t('store.balanceAfter', { amount: starsText(balance + offer.stars) })}</Text>
      ) : (
        <Notice status="warning">{t('store.gone')}</Notice>
      )}
      <Text color="fg.muted" textStyle="xs">
        <PolicyLinks show={show} />
      </Text>
      {checkout.waitText && <Notice status="info">{checkout.waitText}</Notice>}
    </FormDialog>
  );
}
