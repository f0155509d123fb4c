import type { ReactNode } from 'react';
import { useParts } from '../../api/use-parts';
import { AppearanceTable } from '../../flows/appearances/appearance-table';
import { StatementTable } from '../../flows/paying-guests/statement-table';
import { t } from '../../language/words';
import { LoadMore } from '../../ui/load-more';
import { Loaded } from '../../ui/states';
import type { Earnings, ListName } from './earnings';
import { MessageList } from './message-list';

/** Parts come by the order in which shows were planned, which is not always that in which they ran. */
function Rows({ list, pages }: { list: ListName; pages: Earnings[] }): ReactNode {
  if (list === 'statements') {
    const statements = pages.flatMap((page) => page.statements);
    return <StatementTable unpaged statements={statements} organization={pages[0]?.organization} />;
  }
  if (list === 'shows') {
    const all = pages.flatMap(({ appearances }) => appearances);
    return <AppearanceTable appearances={all.sort((a, b) => b.date.localeCompare(a.date))} />;
  }
  const all = pages.flatMap(({ messages }) => messages);
  return <MessageList messages={all.sort((a, b) => b.at.localeCompare(a.at))} />;
}

export function EarningsList({ guestKey, list }: { guestKey: string; list: ListName }): ReactNode {
  const parts = useParts('GET /api/guest/earnings', { key: guestKey, list });
  return (
    <Loaded query={parts} failure={t('earnings.failed')}>
      {({ pages }) => (
        <>
          <Rows {...{ list, pages }} />
          <LoadMore parts={parts}>
            {list === 'messages' ? t('earnings.older') : t('earnings.more')}
          </LoadMore>
        </>
      )}
    </Loaded>
  );
}
