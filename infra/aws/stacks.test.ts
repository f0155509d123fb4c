import { gatewayPath, routes } from '#shared/contracts/index';
import { triggers } from '#shared/contracts/triggers';
import { ACCOUNT_ID } from '../../test/cloud/assembly';
import { draftAssembly } from '../../test/cloud/draft-assembly';
import { isAllowed } from '../../test/cloud/policy-check';
import { routesOf, triggersOf } from '../../test/cloud/wiring';
import { securityHeaders } from './edge/security-headers';
import { functionIds } from './function-list';

let assembly;
// Synthesis throws on a finding of template validation or cdk-nag.
beforeAll(() => void (assembly = draftAssembly()), 180_000);

const byName = (list) => Object.fromEntries(list.map((item) => [item.name, item]));

describe('data', () => {
  test('keeps its logical ids, as a new id would replace the table or the bucket', () => {
    const data = assembly.resources.filter(({ stack }) => stack === 'ovation-prod-data');
    expect(
      data.map(({ id, DeletionPolicy, UpdateReplacePolicy }) => [
        id,
        DeletionPolicy,
        UpdateReplacePolicy,
      ]),
    ).toEqual([
      ['TableCD117FA1', 'Retain', 'Retain'],
      ['MediaA721A567', 'Retain', 'Retain'],
      ['MediaPolicyB55044B9', undefined, undefined],
    ]);
  });

  test('is backed up and cannot be deleted by accident', () => {
    expect(byName(assembly.stacks)['ovation-prod-data'].properties.terminationProtection).toBe(
      true,
    );
    expect(assembly.propertiesOf('DynamoDB::Table')).toMatchObject([
      {
        BillingMode: 'PAY_PER_REQUEST',
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        TimeToLiveSpecification: { AttributeName: 'expiresAt', Enabled: true },
        StreamSpecification: { StreamViewType: 'KEYS_ONLY' },
      },
    ]);
    const [media] = assembly.propertiesOf('S3::Bucket');
    expect(media.VersioningConfiguration.Status).toBe('Enabled');
    const expiring = media.LifecycleConfiguration.Rules.filter((rule) => rule.ExpirationInDays);
    expect(expiring.map((rule) => rule.Prefix)).toEqual(['uploads/', 'exports/', 'speech/']);
  });
});

describe('functions', () => {
  test('every contract is wired to its own handler', () => {
    const wire = ({ method, path, area, name }) => `${method} ${path} ${area}/${name}`;
    const cue = ({ name, source, timeoutSeconds }) => ({ name, source, timeoutSeconds });
    expect(routesOf(assembly).map(wire).sort()).toEqual(
      routes.map((route) => wire({ ...route, path: gatewayPath(route) })).sort(),
    );
    expect(byName(triggersOf(assembly))).toEqual(byName(triggers.map(cue)));
  });

  test('no stack passes 400 resources, and the API stays under its 300 routes', () => {
    const sizes = assembly.stacks.map(({ template }) => Object.keys(template.Resources).length);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(400);
    expect(routesOf(assembly).length).toBeLessThanOrEqual(300);
  });

  test('each has its own role and a log that expires, and reserves no concurrency', () => {
    const roles = new Set(assembly.functions.map(({ role }) => `${role.stack}/${role.id}`));
    expect(roles.size).toBe(functionIds.length);
    for (const { resource, role } of assembly.functions) {
      const { Properties } = resource;
      expect(Properties).toMatchObject({ Runtime: 'nodejs24.x', Architectures: ['arm64'] });
      expect(Properties.ReservedConcurrentExecutions).toBeUndefined();
      expect(role.Properties.ManagedPolicyArns).toBeUndefined();
      const logs = assembly.follow(resource, Properties.LoggingConfig.LogGroup);
      expect(logs.Properties.RetentionInDays).toBe(30);
    }
  });

  const arn = (service, resource) => `arn:aws:${service}:us-east-1:${ACCOUNT_ID}:${resource}`;
  const write = (key) => ({
    action: 'dynamodb:PutItem',
    resource: arn('dynamodb', 'table/TableCD117FA1'),
    context: { 'dynamodb:LeadingKeys': [key] },
  });
  const readSecret = (name) => ({
    action: 'ssm:GetParameter',
    resource: arn('ssm', `parameter/ovation/prod/${name}`),
  });
  const publish = (source) => ({
    action: 'events:PutEvents',
    resource: arn('events', 'event-bus/BusEA82B648'),
    context: { 'events:source': [source] },
  });

  test.each([
    ['shows/get-public-show', 'write', false, write('main#USER#u')],
    ['shows/get-public-show', "read Clerk's key", false, readSecret('clerk-secret-key')],
    ['guests/list-guests', 'register a user', true, write('main#USER#u')],
    ['guests/list-guests', 'write anything else', false, write('main#SETTINGS#pricing')],
    ['stars/send-stars', "read Stripe's key", false, readSecret('stripe-secret-key')],
    ['payments/start-donation', "read Stripe's key", true, readSecret('stripe-secret-key')],
    ['payments/start-donation', 'read the origin secret', false, readSecret('origin-secret')],
    ['payments/receive-stripe-webhook', 'publish payment events', true, publish('ovation.stripe')],
    ['appearance/save-theme', 'publish payment events', false, publish('ovation.stripe')],
  ])('may %s %s? %s', async (route, _, allowed, call) => {
    expect(await isAllowed(assembly.function(`routes/${route}`).statements, call)).toBe(allowed);
  });
});

describe('triggers', () => {
  test("the fold is the stream's only reader, and a bad record cannot stall it", () => {
    expect(assembly.propertiesOf('Lambda::EventSourceMapping')).toMatchObject([
      {
        StartingPosition: 'TRIM_HORIZON',
        FunctionResponseTypes: ['ReportBatchItemFailures'],
        BisectBatchOnFunctionError: true,
        MaximumRetryAttempts: 4,
        DestinationConfig: { OnFailure: { Destination: expect.stringMatching(/^FoldQueue/) } },
      },
    ]);
  });

  test('a payment event is kept if it cannot be delivered, and if its handler fails', () => {
    const queue = expect.stringMatching(/^PaymentQueue/);
    const isSettle = ({ id }) => id.startsWith('settle');
    expect(assembly.ofType('Events::Rule').find(isSettle).Properties.Targets).toMatchObject([
      { DeadLetterConfig: { Arn: queue } },
    ]);
    expect(assembly.ofType('Lambda::EventInvokeConfig').find(isSettle).Properties).toMatchObject({
      DestinationConfig: { OnFailure: { Destination: queue } },
    });
  });

  test("a socket's message gets its handler's reply", () => {
    const [reply] = assembly.ofType('ApiGatewayV2::RouteResponse');
    expect(assembly.follow(reply, reply.Properties.RouteId).Properties).toMatchObject({
      RouteKey: '$default',
      RouteResponseSelectionExpression: '$default',
    });
  });

  test('three alarms, on four metrics in all, are mailed to the owner', () => {
    const alarms = assembly.propertiesOf('CloudWatch::Alarm');
    const [subscription] = assembly.propertiesOf('SNS::Subscription');
    expect(subscription).toMatchObject({ Protocol: 'email', Endpoint: 'owner@example.com' });
    expect(alarms).toMatchObject(
      ['payments-not-booked', 'alerts-delayed', 'api-failing'].map((harm) => ({
        AlarmName: `ovation-prod-${harm}`,
        AlarmActions: [subscription.TopicArn],
      })),
    );
    expect(
      alarms.flatMap((alarm) => alarm.Metrics?.filter((m) => m.MetricStat) ?? alarm),
    ).toHaveLength(4);
    const [{ PolicyDocument }] = assembly.propertiesOf('SNS::TopicPolicy');
    expect(PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: 'Allow',
        Principal: { Service: 'cloudwatch.amazonaws.com' },
      }),
    );
  });
});

test('every function that can settle an order can raise the payments alarm', () => {
  const watched = assembly
    .ofType('Logs::MetricFilter')
    .filter(({ Properties }) => Properties.FilterPattern === '{ $.harm = "payments-not-booked" }')
    .map(
      (filter) => assembly.follow(filter, filter.Properties.LogGroupName).Properties.LogGroupName,
    );
  const settlers = ['triggers/settle', 'triggers/sweep', 'routes/payments/get-order'];
  expect(watched).toEqual(expect.arrayContaining(settlers.map((id) => `/ovation/prod/${id}`)));
});

test('the log group of the function that publishes the site has no name that a later deploy could find taken', () => {
  const groups = assembly.ofType('Logs::LogGroup').filter(({ stack }) => stack.endsWith('-site'));
  expect(groups.map(({ Properties }) => Properties.LogGroupName)).toEqual([undefined]);
});

describe('CDN', () => {
  const CACHING_DISABLED = '4135ea2d-6df8-44a3-9df3-4b5a84be39ad';
  const ALL_VIEWER_EXCEPT_HOST = 'b689b0a8-53d0-40ab-baf2-68738e2966ac';
  const config = () => assembly.propertiesOf('CloudFront::Distribution')[0].DistributionConfig;

  test('caches public reads and nothing else of the API, and forwards Authorization', () => {
    const api = config().CacheBehaviors.filter(({ PathPattern }) => PathPattern.startsWith('/api'));
    expect(api.at(-1)).toMatchObject({
      PathPattern: '/api/*',
      CachePolicyId: CACHING_DISABLED,
      OriginRequestPolicyId: ALL_VIEWER_EXCEPT_HOST,
    });
    for (const { PathPattern } of api.slice(0, -1)) {
      // The cache key has no query, and the behaviour takes every method of its path.
      const served = routes.filter(({ path }) =>
        PathPattern.endsWith('*')
          ? path.startsWith(PathPattern.slice(0, -1))
          : path === PathPattern,
      );
      expect(served.map(({ method, access, query }) => [method, access, query])).toEqual([
        ['GET', 'public', undefined],
      ]);
    }
    expect(assembly.propertiesOf('CloudFront::CachePolicy')).toMatchObject([
      { CachePolicyConfig: { MinTTL: 0, DefaultTTL: 0 } },
      { CachePolicyConfig: { MinTTL: 0, DefaultTTL: 0 } },
    ]);
  });

  test('asks the API for the tip page, and the web bucket if that fails', () => {
    const { CacheBehaviors, OriginGroups, Origins } = config();
    const [group] = OriginGroups.Items;
    const served = CacheBehaviors.filter(({ TargetOriginId }) => TargetOriginId === group.Id);
    expect(served.map(({ PathPattern }) => PathPattern)).toEqual(['/guest-donate', '/to/*']);
    const [first, second] = group.Members.Items.map(({ OriginId }) =>
      Origins.find(({ Id }) => Id === OriginId),
    );
    expect(`${first.OriginPath}/donate.html`).toBe(routes.find((route) => route.pageSeconds).path);
    expect(second.DomainName).toMatch(/^Web/);
    expect(second.OriginAccessControlId).toBeDefined();
  });

  test("rewrites only the app's paths, so the API's errors stay JSON", () => {
    const { DefaultCacheBehavior, CacheBehaviors, CustomErrorResponses } = config();
    expect(DefaultCacheBehavior.FunctionAssociations).toHaveLength(1);
    const rewritten = CacheBehaviors.filter((behavior) => behavior.FunctionAssociations);
    expect(rewritten.map(({ PathPattern }) => PathPattern)).toEqual(['/guest-donate', '/to/*']);
    expect(CustomErrorResponses.filter((error) => error.ResponsePagePath)).toEqual([]);
  });

  test('takes the origin secret as a hidden parameter', () => {
    expect(config().Origins.flatMap((origin) => origin.OriginCustomHeaders ?? [])).toEqual([
      { HeaderName: 'x-origin-secret', HeaderValue: 'OriginSecret' },
      { HeaderName: 'x-origin-secret', HeaderValue: 'OriginSecret' },
    ]);
    const { Parameters } = byName(assembly.stacks)['ovation-prod-gateway'].template;
    expect(Parameters.OriginSecret.NoEcho).toBe(true);
    expect(Parameters.OriginSecret.Default).toBeUndefined();
  });

  test('sends the very headers that the local CDN sends', () => {
    const [policy] = assembly.ofType('CloudFront::ResponseHeadersPolicy');
    const { SecurityHeadersConfig: known, CustomHeadersConfig } =
      policy.Properties.ResponseHeadersPolicyConfig;
    expect({
      'content-security-policy': known.ContentSecurityPolicy.ContentSecurityPolicy,
      'strict-transport-security': `max-age=${known.StrictTransportSecurity.AccessControlMaxAgeSec}`,
      'x-content-type-options': known.ContentTypeOptions && 'nosniff',
      'x-frame-options': known.FrameOptions.FrameOption,
      'referrer-policy': known.ReferrerPolicy.ReferrerPolicy,
      ...Object.fromEntries(CustomHeadersConfig.Items.map(({ Header, Value }) => [Header, Value])),
    }).toEqual(
      securityHeaders({
        socketOrigin: 'wss://SocketsA3E6BA67.execute-api.us-east-1.amazonaws.com',
        mediaOrigin: 'https://MediaA721A567.s3.us-east-1.amazonaws.com',
        clerkOrigin: 'https://clerk.example.com',
      }),
    );
    const behaviors = [config().DefaultCacheBehavior, ...config().CacheBehaviors];
    expect(new Set(behaviors.map((each) => each.ResponseHeadersPolicyId))).toEqual(
      new Set([policy.id]),
    );
  });

  test('reads private buckets, and of the media only the images', () => {
    for (const bucket of assembly.propertiesOf('S3::Bucket')) {
      expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
    const allowed = assembly
      .propertiesOf('S3::BucketPolicy')
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .filter(({ Effect }) => Effect === 'Allow');
    expect(allowed.map(({ Principal, Resource }) => [Principal.Service, Resource])).toEqual([
      ['cloudfront.amazonaws.com', 'MediaA721A567.Arn/media/images/*'],
      ['cloudfront.amazonaws.com', 'Web3C8945DB.Arn/*'],
    ]);
  });

  test('publishes pages after their routes and their hashed files, and keeps the old files', () => {
    const [hashed, pages] = assembly.resources.filter(
      ({ Type }) => Type === 'Custom::CDKBucketDeployment',
    );
    expect([hashed.Properties.Prune, pages.Properties.Prune]).toEqual([false, false]);
    expect(pages.DependsOn).toContain(hashed.id);
    expect(byName(assembly.stacks)[pages.stack].dependencies).toEqual(
      expect.arrayContaining(routes.map(({ area }) => `ovation-prod-routes-${area}`)),
    );
  });
});
