import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';
import { TransactionsTab } from './transactions-tab';

/** For the finance role, which has no admin dashboard. */
export default function TransactionsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Star Transactions" />
      <TransactionsTab title="Ledger" />
    </>
  );
}
