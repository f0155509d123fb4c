import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function EarningsPage(): ReactNode {
  return <PageHeader title="Earnings" />;
}
