/**
 * The edge function turns every address of the tip page into `/donate.html`. The CDN asks the API
 * for that, which adds the show's colours and link preview. If the API fails or is slow, the CDN
 * takes the plain file of that name from the web bucket.
 */
export const tipPageOrigin = {
  patterns: ['/guest-donate', '/to/*'],
  originPath: '/api/public/pages',
  /** Long enough for a cold start. */
  timeoutSeconds: 3,
  /** A route that is not deployed yet gives 404, and a throttled gateway 429. */
  failoverStatuses: [400, 403, 404, 429, 500, 502, 503, 504],
};
