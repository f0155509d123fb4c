import type { Content, Theme } from './contracts/appearance';
import type { Locale } from './contracts/locale';
import type { Design, Layout } from './contracts/overlay';
import type { DonationSettings, OverlaySettings } from './contracts/settings';
import type { CardFee, Pricing } from './money';

export const defaultTheme: Theme = {
  primaryColor: '#6a1b9a',
  secondaryColor: '#4a148c',
  backgroundColor: '#f8f9fa',
  paperColor: '#ffffff',
  textColor: '#333333',
  labelColor: '#666666',
  labelHoverColor: '#000000',
  labelActiveColor: '#1976d2',
  labelDisabledColor: '#9e9e9e',
  darkMode: false,
  fontFamily: 'Inter, Roboto, Helvetica, Arial, sans-serif',
  borderRadius: 8,
};

export const defaultDarkTheme: Theme = {
  ...defaultTheme,
  primaryColor: '#c9a0f5',
  secondaryColor: '#a875e6',
  backgroundColor: '#131019',
  paperColor: '#1f1a29',
  textColor: '#f1eef6',
  labelColor: '#b5aec2',
  labelHoverColor: '#ffffff',
  labelActiveColor: '#8ec2ff',
  labelDisabledColor: '#787186',
  darkMode: true,
};

export const defaultContent: Content = {
  hero: { title: 'Welcome to Our Site', subtitle: 'Send stars to the guests on air.' },
  about: {
    title: 'About Us',
    description: 'Your stars and your message go to the guest you pick, live on the show.',
  },
  store: { subtitle: 'Purchase stars to unlock premium features and support the platform.' },
  stars: { singular: '', plural: '' },
};

export const defaultLocale: Locale = { currency: 'usd', language: 'en', timeZone: 'UTC' };

/** Stripe's list price for US cards: 2.9% + 30¢ a payment. */
export const defaultCardFee: CardFee = { basisPoints: 290, fixedCents: 30 };

export const defaultPricing: Pricing = { conversionRate: 100, starMultiplier: 2 };

export const defaultOverlaySettings: OverlaySettings = {
  allowAnonymousDonations: true,
  soundsMuted: false,
  maxMessageLength: 500,
  notificationDuration: 5000,
};

export const defaultDonationSettings: DonationSettings = {
  minDonationCents: 100,
  maxDonationCents: 50_000,
  publicTipsOpen: true,
  showTipsOpen: false,
  lateTipDays: 0,
  presetCents: [],
  minMessageStars: 1,
};

export const defaultLayout: Layout = { boxes: {} };

export const defaultDesign: Design = {
  tiers: [
    { name: 'Cheer', minStars: 1, color: '#a78bfa', durationMs: null, playsVideo: true },
    { name: 'Applause', minStars: 500, color: '#38bdf8', durationMs: 7_000, playsVideo: true },
    { name: 'Ovation', minStars: 2_000, color: '#fbbf24', durationMs: 10_000, playsVideo: true },
  ],
  goal: { visible: false, title: "Tonight's goal", targetStars: 10_000 },
  score: 'show',
  showTopSupporters: false,
  showQrCode: true,
  showGuestQrCodes: false,
};
