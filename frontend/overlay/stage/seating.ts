import type { Scene } from '#shared/contracts/scenes';

export function guestBoxName(guestId: string): string {
  return `guest:${guestId}`;
}

export function seatBoxName(index: number): string {
  return `seat:${index + 1}`;
}

/** Who is in each seat. One whose guest is off air goes to the next guest, as a `next` seat does. */
export function seatGuests<Guest extends { id: string }>(
  seats: Scene['seats'],
  guests: Guest[],
): (Guest | undefined)[] {
  if (!seats) return guests;
  const unseated = guests.filter(({ id }) => !seats.includes(guestBoxName(id)));
  return seats.map((seat) =>
    seat === 'empty'
      ? undefined
      : (guests.find(({ id }) => guestBoxName(id) === seat) ?? unseated.shift()),
  );
}
