import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { flag, integer, requiredLine, wholeNumber } from './fields';
import { cardFee, locale, localeChanges } from './locale';
import { moderationRoutes } from './moderation';

export const overlaySettings = z.object({
  allowAnonymousDonations: flag('Allow anonymous donations'),
  soundsMuted: flag('Sounds muted'),
  maxMessageLength: integer('Max message length', 1, limits.messageLength),
  /** In milliseconds. */
  notificationDuration: integer('Notification duration (ms)', limits.minAlertMs, limits.maxAlertMs),
});
export type OverlaySettings = z.infer<typeof overlaySettings>;

const donationSettings = z.object({
  minDonationCents: wholeNumber('The minimum'),
  maxDonationCents: wholeNumber('The maximum'),
  publicTipsOpen: flag('Public tips'),
  /** Whether the show itself can be tipped, with `recipient: "show"`. */
  showTipsOpen: flag('Tips to the show'),
  /** For how long after a show its guests can still be tipped. */
  lateTipDays: integer('Days for late tips', 0, limits.lateTipDays),
  /** The amounts on offer. With none, the page picks round ones. */
  presetCents: z
    .array(wholeNumber('A preset'), 'The presets must be a list of amounts.')
    .max(limits.presets, `Use at most ${limits.presets} presets.`)
    .overwrite((amounts) => [...new Set(amounts)].sort((a, b) => a - b)),
  /** A gift may carry a message only if its recipient gets this many. */
  minMessageStars: integer('Stars needed for a message', 1, limits.stars),
});
export type DonationSettings = z.infer<typeof donationSettings>;

export const publicSettings = overlaySettings.extend(donationSettings.shape);

export const pricing = z.object({
  conversionRate: integer('Stars per Dollar', 1, limits.starsPerUnit),
  starMultiplier: integer('Star Multiplier', 1, limits.starMultiplier),
});

const word = requiredLine('Filter word', limits.filterWordLength);
const words = z.object({ words: z.array(z.string()) });

export const settingsRoutes = {
  getOverlaySettings: contract({
    method: 'GET',
    path: '/api/settings/donation-overlay',
    summary: 'Anonymity, sound, message length and alert duration',
    access: 'public',
    needs: ['table:read'],
    reply: overlaySettings,
  }),
  saveOverlaySettings: contract({
    method: 'PUT',
    path: '/api/settings/donation-overlay',
    summary: 'Change those settings; absent fields stay as they are',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: overlaySettings.partial(),
    reply: overlaySettings,
  }),
  saveDonationSettings: contract({
    method: 'PUT',
    path: '/api/settings/donations',
    summary: 'Change the limits on card tips, or close public tips',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: donationSettings.partial(),
    reply: donationSettings,
  }),
  getDonationSettings: contract({
    method: 'GET',
    path: '/api/settings/donations',
    summary: 'The limits on card tips, and whether they are open',
    access: 'public',
    needs: ['table:read'],
    reply: donationSettings,
  }),
  getLocale: contract({
    method: 'GET',
    path: '/api/settings/locale',
    summary: "The show's currency, language and time zone",
    access: 'public',
    needs: ['table:read'],
    reply: locale,
  }),
  saveLocale: contract({
    method: 'PUT',
    path: '/api/settings/locale',
    summary:
      'Change them; absent fields stay. A new currency resets the rate, tip amounts, card fee ' +
      'and packages. 409 `currency_locked` once an order or any stars exist',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: localeChanges,
    reply: locale,
  }),
  saveCardFee: contract({
    method: 'PUT',
    path: '/api/settings/card-fee',
    summary: 'Change the estimate of card fees. Payments already booked keep theirs',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: cardFee.partial(),
    reply: cardFee,
  }),
  getPricing: contract({
    method: 'GET',
    path: '/api/admin/pricing',
    summary: 'Stars per whole unit of the currency, and the anonymity multiplier',
    access: 'admin',
    needs: ['table:read'],
    reply: pricing,
  }),
  savePricing: contract({
    method: 'POST',
    path: '/api/admin/pricing',
    summary: 'Change the pricing. Stars already given keep their value',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: pricing.extend({ conversionRate: wholeNumber('The rate') }).partial(),
    reply: pricing,
  }),
  ...moderationRoutes,
  listFilterWords: contract({
    method: 'GET',
    path: '/api/filters',
    summary: 'The filter words',
    access: 'admin',
    needs: ['table:read'],
    reply: words,
  }),
  addFilterWords: contract({
    method: 'POST',
    path: '/api/filters',
    summary:
      'Add one `word`, or a pasted `list` split by lines or commas. A moderator gets back only the new ones',
    access: 'moderator',
    needs: ['table:write', 'sockets'],
    body: z.object({ word: word.optional(), list: z.string().optional() }),
    reply: words.extend({ added: z.int() }),
  }),
  removeFilterWord: contract({
    method: 'DELETE',
    path: '/api/filters/{word}',
    summary:
      'Remove a word. `?word=` overrides the path, for a word that a path may not carry whole, such as `..` or `why?`',
    access: 'admin',
    needs: ['table:write'],
    greedy: true,
    params: z.object({ word }),
    query: z.object({ word: word.optional() }),
    reply: words,
  }),
};
