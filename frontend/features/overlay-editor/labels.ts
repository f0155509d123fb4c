import { limits } from '#shared/limits';
import type { PartKind } from '#shared/scenes';

export const partLabels: Record<PartKind, string> = {
  countdown: 'Countdown',
  lineup: 'Line-up',
  credits: 'Credits',
  qr: 'QR code',
  goal: 'Goal bar',
  supporters: 'Top supporters',
  logo: 'Logo',
  round: 'Round',
  poll: 'Poll',
  pinned: 'Pinned message',
  combos: 'Combo lane',
  alert: 'Alert lane',
};

export const seatCounts = Array.from({ length: limits.sceneSeats }, (_, index) => ({
  value: String(index + 1),
  label: String(index + 1),
}));
