import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function StorePage(): ReactNode {
  return <PageHeader title="Buy Stars" />;
}
