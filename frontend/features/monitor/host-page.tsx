import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function HostPage(): ReactNode {
  return <PageHeader title="Host View" />;
}
