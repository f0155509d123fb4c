import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function AdminStorePage(): ReactNode {
  return <PageHeader title="Star Packages Admin" />;
}
