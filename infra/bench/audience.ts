import pMap from 'p-map';
import type { Guest } from '#shared/contracts/guests';
import type { App, Person } from '../../test/app';

const MESSAGE = 'What a great answer! Could you tell the story of that night?';

/** The mix of every row: one gift in three carries a message of 60 characters. */
export function giftTo(
  guestId: string,
  number: number,
): { guestId: string; stars: number; message: string } {
  return { guestId, stars: 1 + (number % 20), message: number % 3 === 0 ? MESSAGE : '' };
}

/** Counts on from the start again past the end. */
export function nth<T>(list: T[], number: number): T {
  return list[number % list.length] as T;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function panelOf(app: App): Promise<Guest[]> {
  const names = ['Aster', 'Birch', 'Cedar', 'Dahlia'];
  return pMap(names, (name) => app.hostingGuest(`Demo Guest ${name}`), { concurrency: 1 });
}

export async function fundedViewers(app: App, count: number): Promise<Person[]> {
  await app.owner();
  const viewers = await pMap(range(count), () => app.as('viewer', { stars: 100_000 }), {
    concurrency: 8,
  });
  await app.idle();
  return viewers;
}

/** Viewers and guests take turns. */
export async function giveMany(
  viewers: Person[],
  guests: Guest[],
  gifts: number,
  more: { optionId?: string } = {},
): Promise<void> {
  const give = (number: number): Promise<unknown> =>
    nth(viewers, number).api('POST /api/stars/send', {
      body: { ...giftTo(nth(guests, number).id, number), ...more },
    });
  await pMap(range(gifts), give, { concurrency: 8 });
}
