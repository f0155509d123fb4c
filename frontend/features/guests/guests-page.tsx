import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function GuestsPage(): ReactNode {
  return <PageHeader title="Guests" />;
}
