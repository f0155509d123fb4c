import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function HistoryPage(): ReactNode {
  return <PageHeader title="History" />;
}
