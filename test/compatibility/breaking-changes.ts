const ROLES = ['public', 'viewer', 'moderator', 'admin', 'owner'];

/** A schema as a list of plain alternatives, each of one type. */
function optionsOf(schema) {
  const listed = schema.anyOf ?? schema.oneOf;
  if (listed) return listed.flatMap(optionsOf);
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const isKindOf = (narrow, wide) =>
  !wide || narrow === wide || (narrow === 'integer' && wide === 'number');

function fieldChanges(was, now, at, direction) {
  const changes = Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name]
      ? schemaChanges(field, now.properties[name], `${at}.${name}`, direction)
      : `${at}.${name} was removed`,
  );
  const [from, to] = (direction === 'sent' ? [now, was] : [was, now]).map(
    ({ required = [] }) => required,
  );
  for (const name of from.filter((each) => !to.includes(each))) {
    if (direction === 'sent') changes.push(`${at}.${name} is newly required`);
    else if (now.properties?.[name]) changes.push(`${at}.${name} may now be absent`);
  }
  for (const part of ['items', 'additionalProperties']) {
    if (was[part] && now[part])
      changes.push(...schemaChanges(was[part], now[part], `${at}[]`, direction));
  }
  return changes;
}

function refusedValues(was, now, at) {
  const lost =
    valuesOf(now) && (valuesOf(was) ?? ['any']).filter((v) => !valuesOf(now).includes(v));
  const tighter = [
    ...['minimum', 'minLength', 'minItems'].filter((b) => now[b] > (was[b] ?? -Infinity)),
    ...['maximum', 'maxLength', 'maxItems'].filter((b) => now[b] < (was[b] ?? Infinity)),
  ];
  return [
    ...(lost ?? []).map((value) => `${at} no longer takes ${value}`),
    ...tighter.map((bound) => `${at} has a tighter ${bound}`),
  ];
}

/** All that could be sent must still be taken, and all that is answered must be as it was known. */
function schemaChanges(was, now, at, direction) {
  const sent = direction === 'sent';
  const [each, among] = sent ? [was, now] : [now, was];
  return optionsOf(each).flatMap((option) => {
    const tries = optionsOf(among)
      .filter((other) => isKindOf(option.type, other.type))
      .map((other) =>
        sent
          ? [...refusedValues(option, other, at), ...fieldChanges(option, other, at, direction)]
          : fieldChanges(other, option, at, direction),
      );
    const [closest] = tries.sort((a, b) => a.length - b.length);
    return closest ?? `${at} ${sent ? 'no longer takes' : 'may now be'} ${option.type}`;
  });
}

const jsonOf = (part) => part?.content?.['application/json'].schema ?? { type: 'object' };

function parametersOf({ parameters }) {
  const named = parameters.map((each) => ({ name: each.$ref, schema: {}, ...each }));
  return {
    type: 'object',
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function callChanges(was, now, call) {
  if (!now) return [`${call} was removed`];
  const [before, after] = [was['x-access'], now['x-access']];
  const looser =
    (ROLES.includes(after) && ROLES.indexOf(after) < ROLES.indexOf(before)) ||
    // Finance stands beside moderators, so it admits only the callers of the roles above both.
    (after === 'finance' && ['admin', 'owner'].includes(before));
  const status = Object.keys(was.responses)[0];
  return [
    ...(before === after || looser ? [] : [`${call} now needs ${after}`]),
    ...schemaChanges(parametersOf(was), parametersOf(now), `${call} parameters`, 'sent'),
    ...schemaChanges(jsonOf(was.requestBody), jsonOf(now.requestBody), `${call} body`, 'sent'),
    ...schemaChanges(jsonOf(was.responses[status]), jsonOf(now.responses[status]), `${call} reply`),
  ];
}

function eventChanges(was, now, name) {
  if (!now) return [`${name} was removed`];
  return [
    ...was.to.filter((to) => !now.to.includes(to)).map((to) => `${name} no longer reaches ${to}`),
    ...schemaChanges(was.schema, now.schema, name),
  ];
}

/** What a program written against one OpenAPI file would trip over in a later one. */
export function breakingChanges(released, present) {
  return [
    ...Object.entries(released.paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, was]) =>
        callChanges(was, present.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
      ),
    ),
    ...Object.entries(released['x-socket-events']).flatMap(([type, was]) =>
      eventChanges(was, present['x-socket-events'][type], `event ${type}`),
    ),
  ];
}
