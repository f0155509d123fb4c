import { cdnPattern } from '#shared/contracts/index';

/** The function that an integration, a rule's target or a stream mapping names. */
function functionAt(assembly, from, reference) {
  const [logicalId] = /\w+(?=\.Arn|$)/.exec(reference);
  return assembly.follow(from, logicalId).Properties;
}

function gatewayRoutes(assembly) {
  return assembly.ofType('ApiGatewayV2::Route').map((route) => {
    const integration = assembly.follow(
      route,
      route.Properties.Target.replace('integrations/', ''),
    );
    const target = functionAt(assembly, route, integration.Properties.IntegrationUri);
    return { routeKey: route.Properties.RouteKey, target };
  });
}

function isCached(assembly, path) {
  const [{ DistributionConfig }] = assembly.propertiesOf('CloudFront::Distribution');
  return DistributionConfig.CacheBehaviors.some(
    ({ PathPattern }) => PathPattern === cdnPattern(path),
  );
}

/** The HTTP routes, as the templates alone declare them. */
export function routesOf(assembly) {
  const [{ CachePolicyConfig }] = assembly.propertiesOf('CloudFront::CachePolicy');
  return gatewayRoutes(assembly)
    .filter(({ routeKey }) => !routeKey.startsWith('$'))
    .map(({ routeKey, target }) => {
      const [method, path] = routeKey.split(' ');
      const [, area, name] = target.Description.split('/');
      const cacheSeconds = isCached(assembly, path) ? CachePolicyConfig.MaxTTL : undefined;
      return { method, path, area, name, cacheSeconds };
    });
}

/** The triggers, with the patterns and filters that the templates give them. */
export function triggersOf(assembly) {
  const trigger = (target, source) => ({
    name: target.Description.replace('triggers/', ''),
    timeoutSeconds: target.Timeout,
    source,
  });
  const streams = assembly.ofType('Lambda::EventSourceMapping').map((mapping) => {
    const { FunctionName, FilterCriteria, BatchSize } = mapping.Properties;
    const filter = JSON.parse(FilterCriteria.Filters[0].Pattern);
    const target = functionAt(assembly, mapping, FunctionName);
    return trigger(target, { kind: 'stream', filter, batchSize: BatchSize });
  });
  const rules = assembly.ofType('Events::Rule').map((rule) => {
    const { Targets, EventPattern, ScheduleExpression } = rule.Properties;
    return trigger(
      functionAt(assembly, rule, Targets[0].Arn),
      EventPattern
        ? { kind: 'bus', pattern: EventPattern }
        : {
            kind: 'schedule',
            everyMinutes: Number(/^rate\((\d+) minutes?\)$/.exec(ScheduleExpression)[1]),
          },
    );
  });
  const sockets = gatewayRoutes(assembly)
    .filter(({ routeKey }) => routeKey.startsWith('$'))
    .map(({ routeKey, target }) => trigger(target, { kind: 'socket', routeKey }));
  return [...streams, ...rules, ...sockets];
}
