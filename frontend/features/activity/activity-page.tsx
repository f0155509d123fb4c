import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function ActivityPage(): ReactNode {
  return <PageHeader title="Activity" />;
}
