import type * as z from 'zod';
import { socketEvents } from '#shared/contracts/events';
import { routes, type Route } from '#shared/contracts/index';
import { schemaOf, type Schema } from './openapi';

function fieldsOf({ anyOf, properties = {}, required = [] }: Schema): string {
  if (anyOf) return anyOf.map(fieldsOf).join(' or ');
  const names = Object.keys(properties).filter((name) => name !== 'type');
  return names.map((name) => `\`${name}${required.includes(name) ? '' : '?'}\``).join(', ');
}

function fields(type: z.ZodType | undefined, io: 'input' | 'output'): string {
  return type ? fieldsOf(schemaOf(type, io)) : '';
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function replyOf({ redirects, pageSeconds, plainText, reply }: Route): string {
  if (redirects) return '302';
  if (pageSeconds) return 'HTML';
  return plainText ? 'Plain text' : fields(reply, 'output');
}

function rowOf(route: Route): string[] {
  const [query, body] = [fields(route.query, 'input'), fields(route.body, 'input')];
  return [
    `\`${route.method} ${route.path}\`${route.idempotent ? ' †' : ''}`,
    route.access,
    route.summary,
    [query && `Query: ${query}`, body && `Body: ${body}`].filter(Boolean).join('. '),
    replyOf(route),
  ];
}

/** The tables of `docs/api.md`: every route by area, and every socket event. */
export function reference(): string {
  const areas = [...new Set(routes.map(({ area }) => area))].map((area) => {
    const title = area.replace('-', ' ').replace(/^./, (first) => first.toUpperCase());
    const rows = routes.filter((route) => route.area === area).map(rowOf);
    return `### ${title}\n\n${table(['Call', 'Access', 'Does', 'Takes', 'Gives'], rows)}`;
  });
  const events = socketEvents.map(({ type, to, summary, schema }) => [
    `\`${type}\``,
    to.join(', '),
    summary,
    fields(schema, 'output'),
  ]);
  return [
    '## Socket events',
    table(['Type', 'Sent to', 'Means', 'Fields'], events),
    '## Routes',
    ...areas,
  ].join('\n\n');
}
