import type { Alert, OverlayState } from '#shared/contracts/overlay';
import type { Air, Showing } from '../../overlay/queue/air';
import { tierOf } from '#shared/tiers';

/** Something to fill the two lanes while they are being placed. */
export function sampleAir({ guests, design }: OverlayState): Air {
  function sample(key: number, stars: number, count: number, message = ''): Showing {
    const guestName = guests[key % guests.length]?.name ?? 'Your guest';
    const name = 'A viewer';
    const gift: Alert = {
      ...{ id: '', seq: key, kind: 'test', at: '', guestId: null, anonymous: false },
      ...{ guestName, stars, name, message },
    };
    const tier = tierOf(stars, design.tiers);
    return {
      key,
      gift,
      count,
      stars,
      tier,
      leader: name,
      otherSenders: 0,
      startedAt: 0,
      leaving: false,
    };
  }
  return {
    alert: sample(0, 500, 1, 'Messages appear here, and your video plays above them.'),
    combos: [sample(1, 240, 12), sample(2, 50, 3)],
    waiting: 0,
  };
}
