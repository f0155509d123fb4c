import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';

export default function ContentEditorPage(): ReactNode {
  return <PageHeader title="Content Editor" />;
}
