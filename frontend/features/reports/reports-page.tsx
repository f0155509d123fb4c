import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function ReportsPage(): ReactNode {
  return <PageHeader title="Reports" />;
}
