import type { PublicGuest } from '#shared/contracts/guests';
import type { PublicShow } from '#shared/contracts/shows';
import type { Recipient } from '#shared/panel';
import { starsText, t } from '../../language/words';

/** Whom a gift can go to at the moment: a guest, the whole panel or the show. */
export interface Target {
  /** A guest's id, or the recipient. */
  id: string;
  name: string;
  /** How a request names it. */
  address: { guestId: string } | { recipient: Recipient };
  guest?: PublicGuest;
}

function guestTarget(guest: PublicGuest): Target {
  return { id: guest.id, name: guest.name, address: { guestId: guest.id }, guest };
}

export function recipientLabel(recipient: Recipient): string {
  return recipient === 'panel' ? t('tip.panel') : t('tip.show');
}

function groupTarget(recipient: Recipient): Target {
  return { id: recipient, name: recipientLabel(recipient), address: { recipient } };
}

/** Between shows, these are the guests of the last one, if it takes late tips. */
export function targetsOf({ guests, late, settings }: PublicShow): Target[] {
  const targets = (late?.guests ?? guests).map(guestTarget);
  if (guests.length > 1) targets.push(groupTarget('panel'));
  if (targets.length > 0 && settings.showTipsOpen) targets.push(groupTarget('show'));
  return targets;
}

/** A short link names a guest by their slug, in whatever case it was typed. */
export function findTarget(targets: Target[], idOrSlug: string): Target | undefined {
  const slug = idOrSlug.normalize().toLowerCase();
  return targets.find(({ id, guest }) => id === idOrSlug || (slug && guest?.slug === slug));
}

/** The panel needs a star for each guest. */
export function tooFewToSplit(
  target: Target | undefined,
  stars: number,
  show: PublicShow,
): string | undefined {
  const seats = show.guests.length;
  if (target?.id !== 'panel' || stars >= seats) return undefined;
  return t('tip.tooFewToSplit', { least: starsText(seats) });
}
