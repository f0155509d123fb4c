import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function OverlayPage(): ReactNode {
  return <PageHeader title="Overlay" />;
}
