import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function AdminDashboardPage(): ReactNode {
  return <PageHeader title="Admin Dashboard" />;
}
