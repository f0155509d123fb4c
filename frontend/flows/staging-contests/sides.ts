import type { RoundFields } from '#shared/contracts/contest-fields';

export type Sides = RoundFields['sides'];

export interface Player {
  id: string;
  name: string;
  avatarUrl?: string | null;
}

/** A prepared round with no sides is everyone for themselves. */
export function sidesToPlay(sides: Sides, players: Player[]): Sides {
  return sides.length > 0 ? sides : players.map(({ id }) => ({ guestIds: [id] }));
}

export function matchText(sides: Sides, players: Player[]): string {
  const nameOf = (id: string): string =>
    players.find((player) => player.id === id)?.name ?? 'a guest who is not in the line-up';
  const names = sides.map(({ name, guestIds }) => name || guestIds.map(nameOf).join(' & '));
  return names.join(' vs ') || 'Everyone for themselves';
}
