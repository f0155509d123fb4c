/** Whom a gift can go to other than one guest: all guests on air, or the show itself. */
export const recipients = ['panel', 'show'] as const;
export type Recipient = (typeof recipients)[number];

/** Each seat's stars of a gift to the whole panel. The remainder goes one each, in seat order. */
export function splitEvenly(stars: number, seats: number): number[] {
  return Array.from(
    { length: seats },
    (_, seat) => Math.floor(stars / seats) + Number(seat < stars % seats),
  );
}
