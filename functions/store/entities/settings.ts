import * as z from 'zod';
import { starterPackages } from '#shared/currency-defaults';
import * as defaults from '#shared/defaults';
import { config } from '../../base/config';
import { fields } from '../entity';
import { setting } from '../slot';
import { atomically } from '../transaction';

/** All that decides whether a gift is accepted and what it costs, in one small item. */
const rules = fields({
  conversionRate: z.int(),
  starMultiplier: z.int(),
  allowAnonymousDonations: z.boolean(),
  soundsMuted: z.boolean(),
  maxMessageLength: z.int(),
  notificationDuration: z.int(),
  minDonationCents: z.int(),
  maxDonationCents: z.int(),
  publicTipsOpen: z.boolean(),
  showTipsOpen: z.boolean(),
  lateTipDays: z.int(),
  presetCents: z.array(z.int()),
  minMessageStars: z.int(),
  monitorMode: z.boolean(),
  currency: z.string(),
  language: z.string(),
  timeZone: z.string(),
  /** Someone has set those three, if only to what they were. */
  localeChosen: z.boolean(),
  currencyLocked: z.boolean(),
  cardFee: fields({ basisPoints: z.int(), fixedCents: z.int() }),
});
export type Rules = z.infer<typeof rules>;

export const rulesSlot = setting('rules', rules, {
  ...defaults.defaultPricing,
  ...defaults.defaultOverlaySettings,
  ...defaults.defaultDonationSettings,
  ...defaults.defaultLocale,
  monitorMode: false,
  localeChosen: false,
  currencyLocked: false,
  cardFee: defaults.defaultCardFee,
});

export const DEFAULT_NAME = 'Our Show';

export const organizationSlot = setting(
  'organization',
  fields({
    id: z.string(),
    name: z.string(),
    logoUrl: z.string().nullable(),
    bannerUrl: z.string().nullable(),
    streamUrl: z.string().nullable(),
    demo: z.boolean(),
    updatedAt: z.string().nullable(),
  }),
  () => ({
    id: config.orgId(),
    name: DEFAULT_NAME,
    logoUrl: null,
    bannerUrl: null,
    streamUrl: null,
    demo: false,
    updatedAt: null,
  }),
);

export const policiesSlot = setting(
  'policies',
  fields({
    terms: z.string(),
    refundPolicy: z.string(),
    privacyNotice: z.string(),
    legalNotice: z.string(),
    contactEmail: z.string().nullable(),
  }),
  { terms: '', refundPolicy: '', privacyNotice: '', legalNotice: '', contactEmail: null },
);

export const themeSlot = setting(
  'theme',
  fields({
    primaryColor: z.string(),
    secondaryColor: z.string(),
    backgroundColor: z.string(),
    paperColor: z.string(),
    textColor: z.string(),
    labelColor: z.string(),
    labelHoverColor: z.string(),
    labelActiveColor: z.string(),
    labelDisabledColor: z.string(),
    darkMode: z.boolean(),
    fontFamily: z.string(),
    borderRadius: z.int(),
  }),
  defaults.defaultTheme,
);

export const contentSlot = setting(
  'content',
  fields({
    hero: fields({ title: z.string(), subtitle: z.string() }),
    about: fields({ title: z.string(), description: z.string() }),
    store: fields({ subtitle: z.string() }),
    stars: fields({ singular: z.string(), plural: z.string() }),
    lastSaved: z.string().nullable(),
  }),
  { ...defaults.defaultContent, lastSaved: null },
);

export const filterSlot = setting(
  'filter',
  fields({ words: z.array(z.string()), links: z.enum(['mask', 'hold', 'allow']) }),
  { words: [], links: 'mask' },
);

export const keysSlot = setting(
  'keys',
  fields({
    overlay: z.string().nullable(),
    control: z.string().nullable(),
    tips: z.string().nullable(),
  }),
  { overlay: null, control: null, tips: null },
);

export const setUpSlot = setting(
  'set-up',
  fields({ overlayCopied: z.boolean(), dismissed: z.boolean() }),
  { overlayCopied: false, dismissed: false },
);

const starPackage = fields({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  stars: z.int(),
  priceCents: z.int(),
  special: z.boolean(),
  startsAt: z.string().nullable(),
  endsAt: z.string().nullable(),
});

export const packagesSlot = setting('packages', fields({ packages: z.array(starPackage) }), {
  packages: starterPackages(defaults.defaultLocale.currency),
});

/** For a host that seeds made-up data: every page then says that it is a demo. */
export async function markAsDemo(): Promise<void> {
  await atomically(async (tx) =>
    tx.save(organizationSlot(), { ...(await tx.read(organizationSlot())), demo: true }),
  );
}
