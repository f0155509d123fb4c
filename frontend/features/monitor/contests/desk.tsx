import { Box, Button, IconButton, Stack } from '@chakra-ui/react';
import { Clapperboard, Play, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Poll, Round } from '#shared/contracts/contests';
import type { OverlayState } from '#shared/contracts/overlay';
import { updateCached } from '../../../api/queries';
import { PreparedRow, type Summary } from '../../../flows/staging-contests/prepared-row';
import { Panel } from '../../../ui/panel';
import { useShowMore } from '../../../ui/use-show-more';
import { singleClick } from '../single-click';

export const CONTESTS = 'GET /api/monitor/contests';
const PREPARED_AT_FIRST = 2;

/** Shows the answer to a press at once, ahead of the read that follows it. */
export function takeReply(reply: { round: Round | null } | { poll: Poll | null }): void {
  updateCached(CONTESTS, (held) => ({ ...held, ...reply }));
}

export interface DeskProps<Item> {
  prepared: Item[];
  state: OverlayState;
  isAdmin: boolean;
}

interface Props<Item> extends DeskProps<Item> {
  kind: 'round' | 'poll';
  current: Round | Poll | null;
  summaryOf: (item: Item) => Summary;
  onStart: (item: Item) => void;
  onRehearse: (item: Item) => void;
  onNew: () => void;
  /** The present one with its buttons, and any dialog. */
  children: ReactNode;
}

/** What is on now and, whenever another could start, what is prepared: the unplayed first. */
export function Desk<Item extends { id: string; played: boolean }>(props: Props<Item>): ReactNode {
  const { kind, current, prepared, state, isAdmin, summaryOf, children } = props;
  const [items, showMore] = useShowMore(
    prepared.toSorted((a, b) => Number(a.played) - Number(b.played)),
    PREPARED_AT_FIRST,
  );
  const showId = state.show?.id;
  const canStart = showId && (!current || current.rehearsal || current.status === 'final');

  const actions = canStart && (
    <>
      {isAdmin && (
        <Button asChild size="xs" variant="ghost">
          <Link to={`/admin/shows/${showId}/plan`}>Prepare</Link>
        </Button>
      )}
      <Button size="xs" variant="outline" onClick={props.onNew}>
        <Plus /> New {kind}
      </Button>
    </>
  );
  const row = (item: Item): ReactNode => (
    <PreparedRow key={item.id} {...summaryOf(item)} badge={item.played && 'Played'}>
      <IconButton
        aria-label={`Rehearse ${summaryOf(item).name}`}
        title="Rehearse on the overlay"
        size="sm"
        variant="ghost"
        colorPalette="gray"
        onClick={singleClick(() => props.onRehearse(item))}
      >
        <Clapperboard />
      </IconButton>
      <Button
        aria-label={`Start ${summaryOf(item).name}`}
        variant={item.played ? 'outline' : 'solid'}
        onClick={singleClick(() => props.onStart(item))}
      >
        <Play /> Start
      </Button>
    </PreparedRow>
  );

  const isBare = !current && !(canStart && items.length > 0);
  return (
    <Panel
      title={kind === 'round' ? 'Round' : 'Poll'}
      actions={actions}
      py="4"
      css={{ '& > :first-of-type': { mb: isBare ? '0' : '2' } }}
    >
      <Stack gap="2">
        {children}
        {canStart && (
          <Box as="ol" divideY="1px">
            {items.map(row)}
          </Box>
        )}
        {canStart && showMore}
      </Stack>
    </Panel>
  );
}
