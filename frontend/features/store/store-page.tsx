import { Grid, Stack, Text } from '@chakra-ui/react';
import { Package } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { StarPackage } from '#shared/contracts/stars';
import { useApi } from '../../api/queries';
import { Notice } from '../../ui/notice';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { PolicyLinks } from '../../flows/checkout/policy-links';
import { Empty, Loaded } from '../../ui/states';
import { useWasCancelled } from '../../flows/checkout/use-was-cancelled';
import { PackageCard } from './package-card';
import { PurchaseDialog } from './purchase-dialog';
import { PurchaseOutcome } from './purchase-outcome';

export default function StorePage(): ReactNode {
  const [query] = useSearchParams();
  const orderId = query.get('order');
  const wasCancelled = useWasCancelled();
  const offers = useApi('GET /api/stars/packages');
  const [chosen, setChosen] = useState<StarPackage>();
  // The dialog must show the price as it is now, should it have changed since the click.
  const current = offers.data?.packages.find(({ id }) => id === chosen?.id) ?? chosen;

  return (
    <>
      <PageHeader
        title="Buy Stars"
        subtitle="Purchase stars to unlock premium features and support the platform."
      />
      <Stack gap="6">
        {orderId && <PurchaseOutcome orderId={orderId} />}
        {wasCancelled && (
          <Notice status="info" title="Purchase cancelled">
            The payment was cancelled or declined, so you have not been charged.
          </Notice>
        )}
        <Loaded query={offers} failure="Failed to load star packages">
          {({ packages }) =>
            packages.length === 0 ? (
              <Panel>
                <Empty
                  icon={<Package />}
                  title="No star packages are on sale right now"
                  description="Check back before the next show."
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
          <PolicyLinks />
        </Text>
      </Stack>
      {current && <PurchaseDialog offer={current} onClose={() => setChosen(undefined)} />}
    </>
  );
}
