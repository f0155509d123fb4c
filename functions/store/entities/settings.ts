import type { Content, Theme } from '#shared/contracts/appearance';
import type { Organization, Policies } from '#shared/contracts/organization';
import type { Design, Layout } from '#shared/contracts/overlay';
import type { DonationSettings, OverlaySettings } from '#shared/contracts/settings';
import type { StarPackage } from '#shared/contracts/stars';
import * as defaults from '#shared/defaults';
import type { Pricing } from '#shared/money';
import { config } from '../../base/config';
import { setting, type Slot } from '../slot';
import { atomically } from '../transaction';

/** All that decides whether a gift is accepted and what it costs, in one small item. */
export interface Rules extends Pricing, OverlaySettings, DonationSettings {
  monitorMode: boolean;
}

export const rulesSlot = (): Slot<Rules> =>
  setting<Rules>('rules', {
    ...defaults.defaultPricing,
    ...defaults.defaultOverlaySettings,
    ...defaults.defaultDonationSettings,
    monitorMode: false,
  });

export const DEFAULT_NAME = 'Our Show';

export const organizationSlot = (): Slot<Organization> =>
  setting<Organization>('organization', {
    id: config.orgId(),
    name: DEFAULT_NAME,
    logoUrl: null,
    demo: false,
    updatedAt: null,
  });

export const policiesSlot = (): Slot<Policies> =>
  setting<Policies>('policies', { terms: '', refundPolicy: '', contactEmail: null });

export const themeSlot = (): Slot<Theme> => setting('theme', defaults.defaultTheme);

type SavedContent = Content & { lastSaved: string | null };

export const contentSlot = (): Slot<SavedContent> =>
  setting<SavedContent>('content', { ...defaults.defaultContent, lastSaved: null });

export const layoutSlot = (): Slot<Layout> => setting('layout', defaults.defaultLayout);

export const designSlot = (): Slot<Design> => setting('design', defaults.defaultDesign);

export const filterSlot = (): Slot<{ words: string[] }> => setting('filter', { words: [] });

type Keys = Record<'overlay' | 'control', string | null>;

export const keysSlot = (): Slot<Keys> => setting<Keys>('keys', { overlay: null, control: null });

export const setUpSlot = (): Slot<{ overlayCopied: boolean; dismissed: boolean }> =>
  setting('set-up', { overlayCopied: false, dismissed: false });

/** Each nets, after card fees, a little more than its stars are worth at the default rate. */
const starterPackages: StarPackage[] = [
  {
    id: 'cheer',
    name: 'Cheer',
    description: 'Say hello to your favourite guest.',
    stars: 500,
    priceCents: 549,
  },
  {
    id: 'applause',
    name: 'Applause',
    description: 'Enough for the whole panel.',
    stars: 1_000,
    priceCents: 1_099,
  },
  {
    id: 'encore',
    name: 'Encore',
    description: 'For the regulars.',
    stars: 2_500,
    priceCents: 2_649,
  },
  {
    id: 'standing-ovation',
    name: 'Standing Ovation',
    description: 'Bring the house down.',
    stars: 5_000,
    priceCents: 5_199,
  },
].map((starter) => ({ ...starter, special: false, startsAt: null, endsAt: null }));

export const packagesSlot = (): Slot<{ packages: StarPackage[] }> =>
  setting('packages', { packages: starterPackages });

/** For a host that seeds made-up data: every page then says that it is a demo. */
export async function markAsDemo(): Promise<void> {
  await atomically(async (tx) =>
    tx.save(organizationSlot(), { ...(await tx.read(organizationSlot())), demo: true }),
  );
}
