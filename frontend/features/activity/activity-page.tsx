import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';
import { AuditPanel } from './audit-panel';
import { LogPanel } from './log-panel';

export default function ActivityPage(): ReactNode {
  return (
    <>
      <PageHeader title="Activity" subtitle="Who changed money, roles and settings, and when." />
      <Stack gap={{ base: '4', md: '6' }}>
        <AuditPanel />
        <LogPanel />
      </Stack>
    </>
  );
}
