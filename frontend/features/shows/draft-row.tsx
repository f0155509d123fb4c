import { Badge, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Copy, Megaphone, MegaphoneOff, Pencil, Radio, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Draft } from '#shared/contracts/drafts';
import type { Guest } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import { useAction } from '../../api/use-action';
import { formatDateTime } from '../../ui/dates';
import { ConfirmDialog } from '../../ui/dialog';
import { passFocusOn } from '../../ui/pass-focus';
import { RowMenu } from '../../ui/row-menu';
import { toast } from '../../ui/toast';
import { showReads } from './show-reads';
import { copyOf, type Template } from './typed-show';

interface DraftRowProps {
  draft: Draft;
  guests: Guest[];
  isOffAir: boolean;
  onOpen: (from: Draft | Template) => void;
}

export function DraftRow({ draft, guests, isOffAir, onOpen }: DraftRowProps): ReactNode {
  const { id, title, startsAt, goalStars, announced } = draft;
  const titleId = useId();
  const [isDeleting, setDeleting] = useState(false);
  const params = { id };
  const start = useAction('POST /api/admin/shows/{id}/start', {
    refreshes: showReads,
    onSuccess: () => toast.success('The show is live'),
    onError: (error) => toast.error(error, 'Failed to go live'),
  });
  const update = useAction('PATCH /api/admin/drafts/{id}', {
    refreshes: showReads,
    onError: (error) => toast.error(error, 'Failed to save the draft'),
  });
  const remove = useAction('DELETE /api/admin/drafts/{id}', {
    refreshes: showReads,
    onSuccess: () => setDeleting(false),
  });

  const names = draft.guestIds.flatMap((each) => guests.find(({ id }) => id === each)?.name ?? []);
  const actions = [
    { icon: <Pencil />, label: 'Edit', onSelect: () => onOpen(draft) },
    {
      icon: announced ? <MegaphoneOff /> : <Megaphone />,
      label: announced ? 'Make private' : 'Announce',
      onSelect: () => void update.run({ params, body: { announced: !announced } }),
    },
    { icon: <Copy />, label: 'Copy to a new draft', onSelect: () => onOpen(copyOf(draft)) },
    { icon: <Trash2 />, label: 'Delete', danger: true, onSelect: () => setDeleting(true) },
  ];

  return (
    <Flex as="li" ref={passFocusOn} align="center" gap="3" py="3" wrap="wrap">
      <Stack gap="0.5" flex="1 1 14rem" minW="0">
        <Flex align="center" columnGap="2" wrap="wrap">
          <Heading as="h3" id={titleId} size="md" overflow="hidden" overflowWrap="anywhere">
            <bdi>{title}</bdi>
          </Heading>
          <Badge colorPalette={announced ? 'green' : 'gray'}>
            {announced ? 'Announced' : 'Private'}
          </Badge>
        </Flex>
        <Text color="fg.muted" textStyle="sm">
          {startsAt ? formatDateTime(startsAt) : 'No start time'}
          {goalStars && ` · Goal of ${formatStars(goalStars)}`}
        </Text>
        <Text textStyle="sm" lineClamp="2" overflowWrap="anywhere">
          {names.join(', ') || 'No guests yet'}
        </Text>
      </Stack>
      <Flex gap="1" align="center" ms="auto">
        <Button asChild size="sm" variant="ghost" aria-describedby={titleId}>
          <Link to={`/admin/shows/${id}/plan`}>Rounds and polls</Link>
        </Button>
        <Button
          size="sm"
          disabled={!isOffAir}
          aria-describedby={titleId}
          aria-disabled={start.isPending}
          // By the second click of a double click, another draft may have slid under the pointer.
          onClick={({ detail }) => detail < 2 && void start.run({ params })}
        >
          <Radio /> Go live
        </Button>
        <RowMenu name={title} actions={actions} />
      </Flex>
      {isDeleting && (
        <ConfirmDialog
          danger
          title="Delete this draft?"
          submitLabel="Delete"
          failure="Failed to delete the draft"
          isPending={remove.isPending}
          error={remove.error}
          onSubmit={() => void remove.run({ params })}
          onClose={() => setDeleting(false)}
        >
          <Text overflowWrap="anywhere">
            <bdi>{title}</bdi> goes for good. Its guests stay in your list.
          </Text>
        </ConfirmDialog>
      )}
    </Flex>
  );
}
