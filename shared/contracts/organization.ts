import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { email, httpsUrl, imageUrl, paragraph, requiredLine } from './fields';
import { done } from './shapes';

export const organization = z.object({
  id: z.string(),
  name: z.string(),
  logoUrl: z.string().nullable(),
  /** These two are shown on the tip page. */
  bannerUrl: z.string().nullable().default(null),
  streamUrl: z.string().nullable().default(null),
  /** The data was seeded as a demo. */
  demo: z.boolean(),
  updatedAt: z.string().nullable(),
});
export type Organization = z.infer<typeof organization>;

const policies = z.object({
  terms: z.string(),
  refundPolicy: z.string(),
  privacyNotice: z.string(),
  /** Who runs the show and where, as some countries demand. */
  legalNotice: z.string(),
  contactEmail: z.string().nullable(),
});
export type Policies = z.infer<typeof policies>;

export const organizationRoutes = {
  getCurrentOrganization: contract({
    method: 'GET',
    path: '/api/organizations/current',
    summary: 'The organization and its id',
    access: 'public',
    needs: ['table:read'],
    reply: z.object({ orgId: z.string(), organization }),
  }),
  getPublicOrganization: contract({
    method: 'GET',
    path: '/api/organizations/public',
    summary: 'The organization',
    access: 'public',
    needs: ['table:read'],
    reply: z.object({ organization }),
  }),
  updateOrganization: contract({
    method: 'PUT',
    path: '/api/organizations/current',
    summary: 'Change the name, logo, banner or stream link',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: z.object({
      name: requiredLine('Organization name').optional(),
      logoUrl: imageUrl('Logo URL'),
      bannerUrl: httpsUrl('The banner', { orUpload: true }),
      streamUrl: httpsUrl('The stream link'),
    }),
    reply: z.object({ organization }),
  }),
  getPolicies: contract({
    method: 'GET',
    path: '/api/public/policies',
    summary: 'Terms, refund policy, privacy notice, legal notice and contact',
    access: 'public',
    needs: ['table:read'],
    reply: z.object({ policies }),
  }),
  updatePolicies: contract({
    method: 'PUT',
    path: '/api/admin/policies',
    summary: 'Change a policy, a notice or the contact',
    access: 'admin',
    needs: ['table:write'],
    body: z.object({
      terms: paragraph('Terms', limits.policyLength).optional(),
      refundPolicy: paragraph('Refund policy', limits.policyLength).optional(),
      privacyNotice: paragraph('Privacy notice', limits.policyLength).optional(),
      legalNotice: paragraph('Legal notice', limits.policyLength).optional(),
      contactEmail: email('Contact email'),
    }),
    reply: z.object({ policies }),
  }),
  getConfig: contract({
    method: 'GET',
    path: '/api/public/config',
    summary: 'What the web app must know about this deployment',
    access: 'public',
    needs: [],
    cacheSeconds: 60,
    reply: z.object({
      orgId: z.string(),
      appUrl: z.string(),
      socketUrl: z.string(),
      clerkPublishableKey: z.string(),
    }),
  }),
  getSetUp: contract({
    method: 'GET',
    path: '/api/admin/set-up',
    summary: 'Which steps toward a first show are done',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({
      setUp: z.object({
        /** While the data is a demo, its name and guests count for no step. */
        demo: z.boolean(),
        named: z.boolean(),
        hasLogo: z.boolean(),
        localeChosen: z.boolean(),
        /** Orders or stars exist, so the currency can no longer change. */
        currencyLocked: z.boolean(),
        hasPackage: z.boolean(),
        hasGuest: z.boolean(),
        overlayCopied: z.boolean(),
        overlayConnected: z.boolean(),
        testAlertSeen: z.boolean(),
        hasPolicies: z.boolean(),
        paymentMode: z.enum(['test', 'live']),
        /** What Stripe last refused to do in the past day, and why. */
        stripeRefusal: z
          .object({ at: z.string(), action: z.string(), cause: z.string() })
          .nullable(),
        dismissed: z.boolean(),
      }),
    }),
  }),
  updateSetUp: contract({
    method: 'PATCH',
    path: '/api/admin/set-up',
    summary: 'Note that the overlay address was copied, or hide the checklist',
    access: 'admin',
    needs: ['table:write'],
    body: z.object({ overlayCopied: z.boolean().optional(), dismissed: z.boolean().optional() }),
    reply: done,
  }),
  leaveDemo: contract({
    method: 'POST',
    path: '/api/admin/set-up/leave-demo',
    summary: "Delete the demo's guests, write off their stars and drop the demo mark",
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: z.object({ name: requiredLine('Organization name').optional() }),
    reply: z.object({ organization }),
  }),
};
