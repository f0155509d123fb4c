import { randomInt } from 'node:crypto';
import { now, randomId } from '../base/ids';
import { hostingGuests } from '../guests/guests';
import { cue } from '../store/entities/unfolded';
import type { UnnumberedAlert } from '../store/entities/feed';
import { lineupSlot } from '../store/entities/shows';
import { inGroups, read } from '../store/table';
import { commit } from '../store/transaction';

const ALERTS_PER_CUE = 200;
const REHEARSAL_STARS = [10, 25, 50, 100, 100, 250, 500, 2_000];
const GIFTS_PER_MESSAGE = 50;

type Sample = Pick<UnnumberedAlert, 'stars' | 'name' | 'message'>;

export function testAlert(sample: Sample, guest?: { id: string; name: string }): UnnumberedAlert {
  const to = { guestId: guest?.id ?? null, guestName: guest?.name ?? 'Your guest' };
  return { ...sample, ...to, id: randomId(), kind: 'test', at: now(), anonymous: false };
}

async function sendSamples(samples: Sample[]): Promise<void> {
  const guests = await hostingGuests(await read(lineupSlot()));
  const alerts = samples.map((sample) => testAlert(sample, guests[randomInt(guests.length || 1)]));
  await commit(inGroups(alerts, ALERTS_PER_CUE).map((group) => cue(group)));
}

export function sendTestAlert(stars: number): Promise<void> {
  return sendSamples([
    { stars, name: 'Test viewer', message: 'This is a test alert. No stars were sent.' },
  ]);
}

export function sendRehearsal(gifts: number): Promise<void> {
  return sendSamples(
    Array.from({ length: gifts }, (_, index) => ({
      stars: REHEARSAL_STARS[randomInt(REHEARSAL_STARS.length)] ?? 1,
      name: `Test viewer ${index + 1}`,
      message: index % GIFTS_PER_MESSAGE === 0 ? 'This is a rehearsal. No stars were sent.' : '',
    })),
  );
}
