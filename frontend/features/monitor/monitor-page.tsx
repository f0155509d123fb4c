import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function MonitorPage(): ReactNode {
  return <PageHeader title="Monitor Mode" />;
}
