import { SimpleGrid } from '@chakra-ui/react';
import { Radio, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { searchFor } from '#shared/text';
import { useGuestList } from '../../api/guest-list';
import { ClearStarsDialog } from '../../flows/paying-guests/clear-stars-dialog';
import { Empty } from '../../ui/states';
import { DeleteGuestDialog } from './delete-guest-dialog';
import { EndShowButton } from './end-show-button';
import { GuestDialog } from './guest-dialog';
import { GuestGroup } from './guest-group';
import type { GuestTask } from './guest-menu';
import { GuestRow } from './guest-row';
import { HistoryDialog } from './history-dialog';

function TaskDialog(props: { task: GuestTask; guest: Guest; onClose: () => void }): ReactNode {
  const { task, ...dialog } = props;
  if (task === 'edit') return <GuestDialog {...dialog} />;
  if (task === 'history') return <HistoryDialog {...dialog} />;
  if (task === 'delete') return <DeleteGuestDialog {...dialog} />;
  return <ClearStarsDialog {...dialog} paid={task === 'pay'} />;
}

export function GuestLists({ guests, search }: { guests: Guest[]; search: string }): ReactNode {
  const [chosen, setChosen] = useState<{ task: GuestTask; guest: Guest }>();
  const stats = useGuestList('GET /api/guest-history/with-stats', { showAll: 'true' });
  const appearances = new Map(stats.data?.guests.map((guest) => [guest.id, guest.appearances]));

  const matches = searchFor(search);
  const available = guests
    .filter((guest) => !guest.hosting && matches(guest.name, guest.email))
    .sort((a, b) => a.name.localeCompare(b.name));
  const inShow = guests
    .filter((guest) => guest.hosting)
    .sort((a, b) => (a.addedToShowAt ?? '').localeCompare(b.addedToShowAt ?? ''));

  const row = (guest: Guest): ReactNode => (
    <GuestRow
      key={guest.id}
      guest={guest}
      appearances={appearances.get(guest.id)}
      onChoose={(task) => setChosen({ task, guest })}
    />
  );
  const whyNoneAvailable = search.trim()
    ? 'Nobody off the air has that name or email.'
    : 'Add one with New Guest, or import a list from a spreadsheet.';

  return (
    <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4" alignItems="start">
      <GuestGroup
        isLive
        title="Current Show Guests"
        rows={inShow.map(row)}
        action={<EndShowButton guestCount={inShow.length} />}
        empty={
          <Empty
            icon={<Radio />}
            title="Nobody is on air"
            description="A show starts when you add its first guest."
          />
        }
      />
      <GuestGroup
        title="Available Guests"
        rows={available.map(row)}
        empty={<Empty icon={<Users />} title="No guests found" description={whyNoneAvailable} />}
      />
      {chosen && <TaskDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </SimpleGrid>
  );
}
