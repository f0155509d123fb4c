import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function DashboardPage(): ReactNode {
  return <PageHeader title="Dashboard" />;
}
