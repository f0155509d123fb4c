import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function PoliciesPage(): ReactNode {
  return <PageHeader title="Policies" />;
}
