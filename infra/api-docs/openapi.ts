import * as z from 'zod';
import type { Access } from '#shared/contracts/contract';
import { socketEvents } from '#shared/contracts/events';
import { routes, type Route } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import packageJson from '../../package.json' with { type: 'json' };

export type Schema = z.core.JSONSchema.JSONSchema;

export function schemaOf(type: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema, ...schema } = z.toJSONSchema(type, {
    io,
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // A later release may add fields to a reply.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      // Patterns lose their flags here, and some apply only after the text is tidied.
      delete jsonSchema.pattern;
    },
  });
  return schema;
}

const key = (description: string): object => ({
  type: 'apiKey',
  in: 'query',
  name: 'key',
  description,
});

const securitySchemes = {
  session: { type: 'http', scheme: 'bearer', description: 'A Clerk session token' },
  'overlay-key': key('The overlay key'),
  'control-key': key('The control key'),
  'tips-key': key('The key for outside tips'),
  'guest-key': key("The key in a guest's private link"),
  stripe: { type: 'apiKey', in: 'header', name: 'Stripe-Signature' },
};

function securityOf(access: Access): object[] {
  if (access === 'public') return [];
  if (access === 'overlay-key-or-viewer') return [{ 'overlay-key': [] }, { session: [] }];
  return [{ [access in securitySchemes ? access : 'session']: [] }];
}

function parametersIn(place: 'path' | 'query', type: z.ZodType | undefined): object[] {
  const { properties = {}, required = [] } = type ? schemaOf(type, 'input') : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function json(schema: object): object {
  return { 'application/json': { schema } };
}

function contentOf({ pageSeconds, plainText, reply }: Route): object {
  if (pageSeconds) return { 'text/html': {} };
  return plainText ? { 'text/plain': {} } : json(schemaOf(reply, 'output'));
}

function operationOf(route: Route): object {
  const body = route.body && schemaOf(route.body, 'input');
  return {
    operationId: route.name,
    tags: [route.area],
    summary: route.summary,
    'x-access': route.access,
    security: securityOf(route.access),
    parameters: [
      ...parametersIn('path', route.params),
      ...parametersIn('query', route.query),
      ...(route.idempotent ? [{ $ref: '#/components/parameters/idempotencyKey' }] : []),
    ],
    requestBody: body && { required: !route.body?.safeParse({}).success, content: json(body) },
    responses: {
      [route.redirects ? 302 : 200]: {
        description: route.summary,
        content: contentOf(route),
      },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

export function openApi(): object {
  const paths: Record<string, object> = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route) };

  return {
    openapi: '3.1.0',
    info: {
      title: 'Ovation',
      version: packageJson.version,
      license: { name: packageJson.license },
    },
    servers: [{ url: '/' }],
    paths,
    'x-socket-events': Object.fromEntries(
      socketEvents.map(({ type, to, summary, schema }) => [
        type,
        { summary, to, schema: schemaOf(schema, 'output') },
      ]),
    ),
    components: {
      securitySchemes,
      parameters: {
        idempotencyKey: {
          name: 'Idempotency-Key',
          in: 'header',
          description: 'Random. After a success, the same key gives the same result.',
          schema: { type: 'string', maxLength: limits.idempotencyKeyLength },
        },
      },
      responses: {
        refusal: {
          description: 'A sentence for the user, and a code for programs',
          content: json(
            schemaOf(
              z.object({
                error: z.string(),
                code: z.string(),
                params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
              }),
              'output',
            ),
          ),
        },
      },
    },
  };
}
