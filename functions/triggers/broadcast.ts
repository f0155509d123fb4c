import type { EventBridgeEvent } from 'aws-lambda';
import pMap from 'p-map';
import type { SocketEvent } from '#shared/contracts/events';
import { readLook } from '../air/look';
import { forViewers, readContests } from '../contests/read-contests';
import type { Change } from '../services/bus';
import { connectionsOf, push, sendTo } from '../services/sockets';
import { hostingGuests } from '../guests/guests';
import { liveShow } from '../shows/live-show';
import { connectionsOfUsers, listConnections } from '../store/entities/connections';
import { walletSlot } from '../store/entities/entries';
import { foldHeadSlot } from '../store/entities/fold-head';
import { designSlot } from '../store/entities/overlay';
import { contentSlot, organizationSlot, rulesSlot, themeSlot } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import { read, readAll } from '../store/table';

/** Topics of which everyone is told the same. */
type Topic = Exclude<Change['topic'], 'balances' | 'contests'>;

const presentState: Record<Topic, () => Promise<SocketEvent>> = {
  settings: async () => {
    const rules = await read(rulesSlot());
    return {
      type: 'settings_updated',
      settings: rules,
      pricing: rules,
      locale: rules,
      cardFee: rules.cardFee,
    };
  },
  theme: async () => ({ type: 'theme_updated', theme: await read(themeSlot()) }),
  organization: async () => ({
    type: 'organization_updated',
    organization: await read(organizationSlot()),
  }),
  content: async () => ({ type: 'content_updated', content: await read(contentSlot()) }),
  lineup: async () => {
    const [lineup, head, design] = await readAll([lineupSlot(), foldHeadSlot(), designSlot()]);
    const show = liveShow(lineup, head, design);
    return { type: 'lineup_updated', show, guests: await hostingGuests(lineup) };
  },
  overlay: async () => ({ type: 'overlay_updated', ...(await readLook()) }),
  packages: async () => ({ type: 'packages_updated' }),
};

async function pushBalances(clerkIds: string[]): Promise<void> {
  const [viewers, staff] = await Promise.all([
    connectionsOfUsers('viewer', clerkIds),
    listConnections('staff'),
  ]);
  const connections = [
    ...viewers,
    ...staff.filter(({ clerkId = '' }) => clerkIds.includes(clerkId)),
  ];
  const wallets = await readAll(connections.map(({ clerkId = '' }) => walletSlot(clerkId)));
  await pMap(
    wallets,
    (wallet, index) =>
      sendTo(connections.slice(index, index + 1), { type: 'balance_updated', ...wallet }),
    { concurrency: 50 },
  );
}

async function pushContests(crewOnly = false): Promise<void> {
  const type = 'contests_updated';
  const [contests, crew] = await Promise.all([readContests(), connectionsOf('overlay', 'staff')]);
  await sendTo(crew, { type, contests });
  if (!crewOnly)
    await sendTo(await connectionsOf('viewer'), { type, contests: forViewers(contests) });
}

/** Sends to viewers' sockets, of which there may be thousands, so that no request or fold waits for it. */
export async function handler({ detail }: EventBridgeEvent<'changed', Change>): Promise<void> {
  if (detail.topic === 'balances') await pushBalances(detail.clerkIds);
  else if (detail.topic === 'contests') await pushContests(detail.crewOnly);
  else await push(await presentState[detail.topic]());
}
