import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { GuestWithStats } from '#shared/contracts/guest-history';
import { useGuestList } from '../../api/guest-list';
import { usePublicShow } from '../../api/use-public-show';
import { t } from '../../language/words';
import { PageHeader } from '../../ui/page-header';
import { firstPage, Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Loaded } from '../../ui/states';
import { SupportDialog } from '../../flows/giving/support-dialog';
import { Tabs } from '../../ui/tabs';
import { useDebounced } from '../../ui/use-debounced';
import { AppearancesDialog } from './appearances-dialog';
import { GuestTable } from './guest-table';

const PAGE_SIZES = [5, 10, 25];
const tabs = () =>
  [
    { value: 'current', label: t('guests.current') },
    { value: 'all', label: t('guests.all') },
  ] as const;

export default function GuestsPage(): ReactNode {
  const [tab, setTab] = useState<'current' | 'all'>('current');
  const [search, setSearch] = useState('');
  const [paging, setPaging] = useState(firstPage);
  const [supported, setSupported] = useState<GuestWithStats>();
  const [opened, setOpened] = useState<GuestWithStats>();

  // The server searches, because it alone may look at emails, and only for admins.
  const query = { showAll: String(tab === 'all'), search: useDebounced(search.trim()) };
  const list = useGuestList('GET /api/guest-history/with-stats', query, {
    placeholderData: keepPreviousData,
  });
  const onAir = usePublicShow().data?.guests;
  const withLiveTotal = (guest: GuestWithStats): GuestWithStats => ({
    ...guest,
    accumulatedStars: (onAir?.find(({ id }) => id === guest.id) ?? guest).accumulatedStars,
  });

  const fromFirstPage =
    <Value,>(set: (value: Value) => void) =>
    (value: Value): void => {
      set(value);
      setPaging({ ...paging, page: 1 });
    };

  return (
    <>
      <PageHeader title={t('nav.guests')} subtitle={t('guests.subtitle')} />
      <Tabs label={t('nav.guests')} tabs={tabs()} value={tab} onChange={fromFirstPage(setTab)}>
        <Panel>
          <SearchBox
            placeholder={t('guests.search')}
            value={search}
            onChange={fromFirstPage(setSearch)}
            mb="3"
          />
          <Loaded query={list} failure={t('guests.failed')}>
            {({ guests }) => {
              const { limit } = paging;
              // The list can shrink under the reader when guests leave the show.
              const page = Math.min(paging.page, Math.ceil(guests.length / limit) || 1);
              const rows = guests.slice((page - 1) * limit, page * limit).map(withLiveTotal);
              return (
                <>
                  <GuestTable guests={rows} onOpen={setOpened} onSupport={setSupported} />
                  <Pager
                    page={page}
                    limit={limit}
                    total={guests.length}
                    sizes={PAGE_SIZES}
                    onChange={setPaging}
                  />
                </>
              );
            }}
          </Loaded>
        </Panel>
      </Tabs>
      {supported && (
        <SupportDialog
          guest={supported}
          offersAnonymity={false}
          onClose={() => setSupported(undefined)}
        />
      )}
      {opened && <AppearancesDialog guest={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
