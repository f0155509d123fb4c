import { Grid, Stack, Text } from '@chakra-ui/react';
import { Package } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { StarPackage } from '#shared/contracts/stars';
import { usePublicShow } from '../../api/use-public-show';
import { SiteText } from '../../flows/site-text/site-text';
import { t } from '../../language/words';
import { Notice } from '../../ui/notice';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { PolicyLinks } from '../../flows/checkout/policy-links';
import { Empty, Loaded } from '../../ui/states';
import { useUnconfirmedOrderId } from '../../flows/checkout/last-order';
import { useWasCancelled } from '../../flows/checkout/use-was-cancelled';
import { PackageCard } from './package-card';
import { PurchaseDialog } from './purchase-dialog';
import { PurchaseOutcome } from './purchase-outcome';
import { useOffers } from './use-offers';

export default function StorePage(): ReactNode {
  const [query] = useSearchParams();
  const unconfirmedId = useUnconfirmedOrderId('package');
  const orderId = query.get('order') ?? unconfirmedId;
  const wasCancelled = useWasCancelled();
  const show = usePublicShow({ live: false }).data;
  const offers = useOffers();
  const [chosen, setChosen] = useState<StarPackage>();

  return (
    <>
      <PageHeader
        title={t('nav.store')}
        subtitle={show && <SiteText content={show.content} section="store" field="subtitle" />}
      />
      <Stack gap="6">
        {orderId && <PurchaseOutcome orderId={orderId} />}
        {wasCancelled && (
          <Notice status="info" title={t('store.cancelled')}>
            {t('store.cancelledNote')}
          </Notice>
        )}
        <Loaded query={offers} failure={t('store.failed')}>
          {({ packages }) =>
            packages.length === 0 ? (
              <Panel>
                <Empty
                  icon={<Package />}
                  title={t('store.empty')}
                  description={t('store.checkBack')}
                />
              </Panel>
            ) : (
              <Grid
                as="ul"
                gap="4"
                templateColumns="repeat(auto-fill, minmax(min(100%, 16rem), 1fr))"
              >
                {packages.map((offer) => (
                  <PackageCard key={offer.id} offer={offer} onChoose={() => setChosen(offer)} />
                ))}
              </Grid>
            )
          }
        </Loaded>
        <Text color="fg.muted" textStyle="sm">
          <PolicyLinks show={show} />
        </Text>
      </Stack>
      {chosen && (
        <PurchaseDialog
          chosen={chosen}
          current={offers.data?.packages.find(({ id }) => id === chosen.id)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
