import { Button } from '@chakra-ui/react';
import { ArrowLeft, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useGuestList } from '../../api/guest-list';
import { refresh, useApi } from '../../api/queries';
import { showName } from '../../flows/running-show/show-name';
import { useLiveState } from '../../flows/running-show/use-live-state';
import { PageHeader } from '../../ui/page-header';
import { Empty, Loaded } from '../../ui/states';
import { PlanSections } from './plan-sections';

/** A change to a draft sends no event. */
const polled = { refetchInterval: 15_000 };

export default function ShowPlanPage(): ReactNode {
  const { id = '' } = useParams();
  const plan = useApi('GET /api/admin/shows/{id}/plan', { params: { id } }, polled);
  const drafts = useApi('GET /api/admin/drafts', {}, polled);
  const guests = useGuestList('GET /api/guests');
  const state = useLiveState();

  const live = state.data?.show?.id === id ? state.data.show : undefined;
  const draft = drafts.data?.drafts.find((each) => each.id === id);
  const seated = draft?.guestIds.flatMap(
    (guestId) => guests.data?.guests.find((guest) => guest.id === guestId) ?? [],
  );
  const players = live ? state.data?.guests : seated;
  const all = {
    data: drafts.data && guests.data && state.data && plan.data,
    error: plan.error ?? drafts.error ?? guests.error ?? state.error,
    refetch: () =>
      refresh(
        'GET /api/admin/shows/{id}/plan',
        'GET /api/admin/drafts',
        'GET /api/guests',
        'GET /api/overlay/state',
      ),
  };

  return (
    <>
      <PageHeader
        title="Rounds and polls"
        subtitle={
          players && (
            <>
              For <bdi>{live ? showName(live) : draft?.title}</bdi>. Start them from the control
              room or a Stream Deck.
            </>
          )
        }
        actions={
          <Button asChild variant="outline">
            <Link to="/admin/shows">
              <ArrowLeft /> Shows
            </Link>
          </Button>
        }
      />
      <Loaded query={all} failure="Failed to load the plan">
        {({ plan }) =>
          players ? (
            <PlanSections showId={id} plan={plan} players={players} />
          ) : (
            <Empty
              icon={<CalendarX />}
              title="This show has ended"
              description="Its results are in its report."
            />
          )
        }
      </Loaded>
    </>
  );
}
