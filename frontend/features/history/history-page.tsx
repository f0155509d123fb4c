import { Button } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { HistoryTable } from '../../flows/history/history-table';
import { t } from '../../language/words';
import { PageHeader } from '../../ui/page-header';
import { firstPage, Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { OwnDataPanel } from './own-data-panel';

function NothingYet(): ReactNode {
  return (
    <Empty icon={<ReceiptText />} title={t('history.empty')} description={t('history.emptyNote')}>
      <Button asChild>
        <Link to="/store">{t('history.getFirst')}</Link>
      </Button>
    </Empty>
  );
}

export default function HistoryPage(): ReactNode {
  const [paging, setPaging] = useState(firstPage);
  const history = useApi(
    'GET /api/users/me/transactions',
    { query: paging },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <PageHeader title={t('history.title')} subtitle={t('history.subtitle')} />
      <Panel>
        <Loaded query={history} failure={t('history.failed')}>
          {({ transactions, pagination }) => (
            <>
              <HistoryTable transactions={transactions} empty={<NothingYet />} />
              <Pager {...paging} total={pagination.total} onChange={setPaging} />
            </>
          )}
        </Loaded>
      </Panel>
      <OwnDataPanel />
    </>
  );
}
