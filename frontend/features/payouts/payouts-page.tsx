import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function PayoutsPage(): ReactNode {
  return <PageHeader title="Payouts" />;
}
