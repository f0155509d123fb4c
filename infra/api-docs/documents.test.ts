import { readFileSync } from 'node:fs';
import { socketEvents } from '#shared/contracts/events';
import { routes } from '#shared/contracts/index';
import { apiDocuments } from './documents';

const documents = apiDocuments();

test.each(Object.keys(documents))('%s is as `npm run docs` writes it', (path) => {
  expect(readFileSync(path, 'utf8')).toBe(documents[path]);
});

test('both cover every route, path parameter and socket event', () => {
  const openApi = JSON.parse(documents['docs/openapi.json']);
  for (const { method, path } of routes) {
    const { parameters } = openApi.paths[path][method.toLowerCase()];
    const inPath = parameters.filter((each) => each.in === 'path').map(({ name }) => `{${name}}`);
    expect(inPath).toEqual(path.match(/{\w+}/g) ?? []);
    expect(documents['docs/api.md']).toContain(`\`${method} ${path}\``);
  }
  for (const { type } of socketEvents) {
    expect(openApi['x-socket-events']).toHaveProperty(type);
    expect(documents['docs/api.md']).toContain(`| \`${type}\` |`);
  }
});
