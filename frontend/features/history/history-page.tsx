import { Button } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { HistoryTable } from '../../flows/history/history-table';
import { PageHeader } from '../../ui/page-header';
import { firstPage, Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';

const nothingYet = (
  <Empty
    icon={<ReceiptText />}
    title="No purchases or gifts yet"
    description="The stars that you buy and send will be listed here."
  >
    <Button asChild>
      <Link to="/store">Get your first stars</Link>
    </Button>
  </Empty>
);

export default function HistoryPage(): ReactNode {
  const [paging, setPaging] = useState(firstPage);
  const history = useApi(
    'GET /api/users/me/transactions',
    { query: paging },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <PageHeader title="Your History" subtitle="Your purchases and gifts, newest first." />
      <Panel>
        <Loaded query={history} failure="Failed to load transactions. Please try again later.">
          {({ transactions, pagination }) => (
            <>
              <HistoryTable transactions={transactions} empty={nothingYet} />
              <Pager {...paging} total={pagination.total} onChange={setPaging} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
