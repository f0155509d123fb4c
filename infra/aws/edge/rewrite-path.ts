/**
 * The viewer-request CloudFront Function (runtime cloudfront-js-2.0) of the web bucket's behaviour.
 * It stands in for the usual error-page fallback, which is distribution-wide and would turn the
 * API's 403 and 404 into HTML.
 */
export const rewritePathSource = String.raw`function handler(event) {
  var request = event.request;
  var path = request.uri;
  if (/^\/assets\/./.test(path) || /^\/[^\/]+\.[a-z0-9]+$/i.test(path)) return request;

  var shortLink = /^\/to\/([^\/&]+)/.exec(path);
  if (shortLink) request.querystring = { to: { value: shortLink[1] } };

  if (/^\/(guest-donate(\/|$)|to\/)/.test(path)) request.uri = '/donate.html';
  else if (/^\/overlay\/?$/.test(path) && request.querystring.key) request.uri = '/overlay.html';
  else request.uri = '/index.html';
  return request;
}
`;
