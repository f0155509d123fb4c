import { Button, Flex } from '@chakra-ui/react';
import { Copy, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { OverlayState } from '#shared/contracts/overlay';
import { formatStars } from '#shared/money';
import { EndShowDialog } from '../../flows/running-show/end-show-dialog';
import { Scoreboard } from '../../flows/running-show/scoreboard';
import { showName } from '../../flows/running-show/show-name';
import { liveTotals } from '../../overlay/stage/standings';
import { passFocusOn } from '../../ui/pass-focus';
import { formatShowTime } from '../../ui/show-dates';
import { LiveBadge } from '../../ui/live-badge';
import { Panel } from '../../ui/panel';
import { RowMenu } from '../../ui/row-menu';
import { showReads, type ListedShow } from './show-reads';

interface LivePanelProps {
  show: ListedShow;
  state: OverlayState;
  onEdit: () => void;
  onCopy: () => void;
}

export function LivePanel({ show, state, onEdit, onCopy }: LivePanelProps): ReactNode {
  const [isEnding, setEnding] = useState(false);
  const actions = [
    { icon: <Pencil />, label: 'Title and goal', onSelect: onEdit },
    { icon: <Copy />, label: 'Copy to a new draft', onSelect: onCopy },
  ];
  return (
    <Panel
      title={
        <Flex as="span" align="center" columnGap="2" wrap="wrap" overflow="hidden">
          <bdi>{showName(show)}</bdi> <LiveBadge>On air</LiveBadge>
        </Flex>
      }
      description={`Since ${formatShowTime(show.startedAt)} · ${formatStars(liveTotals(state).showStars)} so far`}
      actions={
        <>
          <Button asChild size="sm" variant="outline">
            <Link to="/admin/dashboard">Change guests</Link>
          </Button>
          <Button asChild size="sm" variant="outline">
            <Link to={`/admin/shows/${show.id}/plan`}>Rounds and polls</Link>
          </Button>
          <Button ref={passFocusOn} size="sm" colorPalette="red" onClick={() => setEnding(true)}>
            End Show
          </Button>
          <RowMenu name={showName(show)} actions={actions} />
        </>
      }
    >
      <Scoreboard state={state} />
      {isEnding && (
        <EndShowDialog
          showId={show.id}
          guestCount={state.guests.length}
          refreshes={showReads}
          onClose={() => setEnding(false)}
        />
      )}
    </Panel>
  );
}
