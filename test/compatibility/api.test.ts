import { openApi } from '../../infra/api-docs/openapi';
import { breakingChanges } from './breaking-changes';
import { releasedApi, releases } from './released';

test.each(releases)('every call and event of %s still works', (release) => {
  const present = JSON.parse(JSON.stringify(openApi()));
  expect(breakingChanges(releasedApi(release), present)).toEqual([]);
});

const SEND = 'POST /api/stars/send';
const call = (api) => api.paths['/api/stars/send'].post;
const body = (api) => call(api).requestBody.content['application/json'].schema;
const reply = (api) => call(api).responses[200].content['application/json'].schema;
const alert = (api) => api['x-socket-events'].alerts.schema.properties.alerts.items;

test.each([
  [`${SEND} was removed`, (api) => delete api.paths['/api/stars/send']],
  [`${SEND} now needs admin`, (api) => (call(api)['x-access'] = 'admin')],
  [`${SEND} body.message was removed`, (api) => delete body(api).properties.message],
  [`${SEND} body.expectedCost is newly required`, (api) => body(api).required.push('expectedCost')],
  [`${SEND} body.stars has a tighter maximum`, (api) => (body(api).properties.stars.maximum = 9)],
  [`${SEND} reply.balance was removed`, (api) => delete reply(api).properties.balance],
  [`${SEND} reply.balance may now be absent`, (api) => reply(api).required.pop()],
  [
    `${SEND} reply.balance may now be string`,
    (api) => (reply(api).properties.balance.type = 'string'),
  ],
  ['event totals was removed', (api) => delete api['x-socket-events'].totals],
  ['event alerts.alerts[].stars was removed', (api) => delete alert(api).properties.stars],
])('the check notices that %s', (change, spoil) => {
  const spoilt = releasedApi(releases[0]);
  spoil(spoilt);
  expect(breakingChanges(releasedApi(releases[0]), spoilt)).toEqual([change]);
});
