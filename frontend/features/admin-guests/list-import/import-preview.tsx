import { Badge, Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatCount } from '#shared/money';
import { Avatar } from '../../../ui/avatar';
import { DataTable, type Column } from '../../../ui/data-table';
import { Notice } from '../../../ui/notice';
import { ShareWarning } from '../../../flows/paying-guests/share-warning';
import { useShowMore } from '../../../ui/use-show-more';
import type { GuestList } from './read-guest-list';
import type { CheckedGuest } from './send-guests';

const LINES_SHOWN = 10;

export interface Preview extends GuestList {
  guests: CheckedGuest[];
}

function Person({ name, email, avatarUrl }: CheckedGuest): ReactNode {
  return (
    <Flex gap="2.5" align="center">
      <Avatar name={name} src={avatarUrl} size="sm" />
      <Box overflow="hidden" wordBreak="break-word">
        <Text fontWeight="medium">{name}</Text>
        <Text color="fg.muted" textStyle="xs">
          {email}
        </Text>
      </Box>
    </Flex>
  );
}

const columns: Column<CheckedGuest>[] = [
  { header: 'Guest', cell: Person },
  { header: 'Share', align: 'end', cell: ({ sharePercent }) => `${sharePercent}%` },
  {
    header: 'Status',
    align: 'end',
    cell: ({ isNew }) => (
      <Badge colorPalette={isNew ? 'green' : 'gray'}>{isNew ? 'New' : 'Known'}</Badge>
    ),
  },
];

function LineNotes(props: {
  status: 'info' | 'warning';
  title: string;
  notes: string[];
}): ReactNode {
  const { notes, ...notice } = props;
  const [shown, showMore] = useShowMore(notes, LINES_SHOWN);
  if (notes.length === 0) return null;
  return (
    <Notice {...notice}>
      <ul>
        {shown.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {showMore}
    </Notice>
  );
}

export function ImportPreview({
  guests,
  problems,
  passedOver,
  ignoredHeadings,
}: Preview): ReactNode {
  const [shown, showMore] = useShowMore(guests, 25);
  const newGuests = guests.filter(({ isNew }) => isNew);
  return (
    <>
      <Text role="status" fontWeight="semibold">
        {formatCount(newGuests.length)} new, {formatCount(guests.length - newGuests.length)} already
        known
        {problems.length > 0 && `, ${formatCount(problems.length)} left out`}
      </Text>
      <LineNotes
        status="warning"
        title="Mend these lines and import the file again to add them"
        notes={problems}
      />
      <LineNotes status="info" title="Not read as guests" notes={passedOver} />
      {ignoredHeadings.length > 0 && (
        <Text color="fg.muted" overflowWrap="anywhere" lineClamp={2}>
          Columns that are not imported: {ignoredHeadings.join(', ')}
        </Text>
      )}
      <ShareWarning sharePercent={Math.max(0, ...newGuests.map((guest) => guest.sharePercent))} />
      <div>
        <DataTable
          label="Guests in the file"
          columns={columns}
          rows={shown}
          rowKey={(guest) => String(shown.indexOf(guest))}
          empty={null}
        />
        {showMore}
      </div>
    </>
  );
}
