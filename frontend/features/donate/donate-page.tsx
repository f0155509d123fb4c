import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function DonatePage(): ReactNode {
  return <PageHeader title="Support" />;
}
