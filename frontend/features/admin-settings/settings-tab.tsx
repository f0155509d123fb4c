import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CardFeePanel } from './card-fee-panel';
import { DonationPanel } from './donation-panel';
import { FilterPanel } from './filter-panel';
import { LocalePanel } from './locale-panel';
import { OrganizationPanel } from './organization-panel';
import { PoliciesPanel } from './policies-panel';
import { TipPagePanel } from './tip-page-panel';

export function SettingsTab(): ReactNode {
  return (
    <SimpleGrid columns={{ base: 1, lg: 2 }} gap="5" alignItems="start">
      <Stack gap="5" minW="0">
        <DonationPanel />
        <CardFeePanel />
        <FilterPanel />
      </Stack>
      <Stack gap="5" minW="0">
        <LocalePanel />
        <OrganizationPanel />
        <TipPagePanel />
        <PoliciesPanel />
      </Stack>
    </SimpleGrid>
  );
}
