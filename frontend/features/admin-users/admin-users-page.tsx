import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function AdminUsersPage(): ReactNode {
  return <PageHeader title="User Management" />;
}
