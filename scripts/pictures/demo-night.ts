import type { Guest } from '#shared/contracts/guests';
import { defaultDesign } from '#shared/defaults';
import { seedDemo } from '../../infra/local/demo';
import type { App, Person } from '../../test/app';

const MESSAGES = [
  'That answer deserves its own episode.',
  'Ask them about the lighthouse story!',
  'First time watching live, and I am staying.',
];

export interface DemoNight {
  guests: Guest[];
  viewers: Person[];
}

/** The first start's demo show, some way into its evening. */
export async function playDemoNight(app: App): Promise<DemoNight> {
  await seedDemo(app.host);
  const owner = await app.as('viewer', { email: 'owner@example.com', name: 'Demo Owner' });
  const goal = { ...defaultDesign.goal, visible: true };
  await owner.api('PUT /api/admin/overlay/design', { body: { goal, showTopSupporters: true } });
  const { guests } = await owner.api('GET /api/guest-history/with-stats');

  const viewers: Person[] = [];
  for (const [index, message] of MESSAGES.entries()) {
    const viewer = await app.as('viewer', { name: `Demo Viewer ${index + 1}` });
    const guestId = guests[index]?.id ?? '';
    await app.buyStars(viewer, { packageId: 'standing-ovation' });
    await viewer.api('POST /api/stars/send', {
      body: { guestId, stars: 1_650 - index * 420, message },
    });
    await app.tip(guestId, { name: `Demo Tipper ${index + 1}`, amountCents: 500 + index * 250 });
    viewers.push(viewer);
  }
  return { guests, viewers };
}
