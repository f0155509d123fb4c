import { draftAssembly, fewRoutes } from '../../test/cloud/draft-assembly';

jest.setTimeout(120_000);

let plain;
beforeAll(() => void (plain = draftAssembly({}, fewRoutes)));

const exportsOf = ({ stacks }) =>
  stacks.flatMap(({ template }) =>
    Object.values(template.Outputs ?? {}).flatMap(({ Export }) => Export?.Name ?? []),
  );

test('adding a route, to an area or in a new one, changes no other resource', () => {
  const added = {
    method: 'GET',
    path: '/api/added/{id}',
    name: 'added',
    access: 'admin',
    needs: [],
  };
  const grown = draftAssembly({}, [
    { ...added, area: 'aardvarks', method: 'PUT' },
    { ...added, area: 'shows' },
    ...fewRoutes,
  ]);
  expect(grown.resources).toEqual(expect.arrayContaining(plain.resources));
  expect(grown.resources).toHaveLength(plain.resources.length + 2 * 6);
});

test('two stages share no name', () => {
  const names = (assembly) => [
    ...assembly.stacks.map(({ name }) => name),
    ...exportsOf(assembly),
    ...assembly.resources.flatMap(({ Properties = {} }) =>
      [Properties, ...Object.values(Properties)].flatMap((part) =>
        ['Name', 'AlarmName', 'LogGroupName', 'BucketName', 'QueueName', 'RoleName', 'TopicName']
          .map((key) => part[key])
          .filter((name) => typeof name === 'string' && !/Logs[0-9A-F]{8}$/.test(name)),
      ),
    ),
  ];
  const taken = names(plain);
  expect(taken).toContain('/ovation/prod/triggers/fold');
  expect(
    names(draftAssembly({ name: 'trial' }, fewRoutes)).filter((name) => taken.includes(name)),
  ).toEqual([]);
});

test('by default, nothing of a kind that bills by the hour is made', () => {
  const services = new Set(plain.resources.map(({ Type }) => Type.split('::')[1]));
  expect([...services].sort()).toEqual([
    'ApiGatewayV2',
    'CDKBucketDeployment',
    'CloudFront',
    'CloudWatch',
    'DynamoDB',
    'Events',
    'IAM',
    'Lambda',
    'Logs',
    'S3',
    'SNS',
    'SQS',
  ]);
});

test('a restored table takes the place of the original, which is kept', () => {
  const streamArn =
    'arn:aws:dynamodb:us-east-1:123456789012:table/rescued/stream/2026-12-01T00:00:00.000';
  const restored = draftAssembly({ restoredTable: { name: 'rescued', streamArn } }, fewRoutes);

  expect(restored.function('triggers/fold').environment.TABLE_NAME).toBe('rescued');
  expect(restored.propertiesOf('Lambda::EventSourceMapping')[0].EventSourceArn).toBe(streamArn);
  const [original] = plain.ofType('DynamoDB::Table');
  expect(restored.resources.filter((each) => JSON.stringify(each).includes(original.id))).toEqual([
    original,
  ]);
  expect(exportsOf(restored).sort()).toEqual(exportsOf(plain).sort());
});

test('a domain in Route 53, a firewall and a budget work from any region', () => {
  const full = draftAssembly(
    {
      region: 'eu-west-1',
      domain: { name: 'tips.example.com', hostedZoneId: 'Z0123456789' },
      firewall: true,
      monthlyBudgetDollars: 20,
    },
    fewRoutes,
  );
  const inVirginia = full.stacks.filter(({ environment }) => environment.endsWith('us-east-1'));
  expect(inVirginia.map(({ name }) => name)).toEqual([
    'ovation-prod-certificate',
    'ovation-prod-firewall',
  ]);
  const from = (StackName) => ({ 'Fn::GetStackOutput': { StackName, Region: 'us-east-1' } });
  expect(full.propertiesOf('CloudFront::Distribution')[0].DistributionConfig).toMatchObject({
    Aliases: ['tips.example.com'],
    ViewerCertificate: { AcmCertificateArn: from('ovation-prod-certificate') },
    WebACLId: from('ovation-prod-firewall'),
  });
  expect(full.propertiesOf('Route53::RecordSet').map(({ Type }) => Type)).toEqual(['A', 'AAAA']);
  expect(full.propertiesOf('Budgets::Budget')).toMatchObject([
    { Budget: { BudgetLimit: { Amount: 20 } } },
  ]);
  expect(full.function('triggers/socket-connect').environment.APP_URL).toBe(
    'https://tips.example.com',
  );
  expect(exportsOf(full).sort()).toEqual(exportsOf(plain).sort());
});

test('a domain elsewhere uses the certificate that it is given', () => {
  const certificateArn = 'arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c';
  const own = draftAssembly({ domain: { name: 'tips.example.com', certificateArn } }, fewRoutes);
  const [{ DistributionConfig }] = own.propertiesOf('CloudFront::Distribution');
  expect(DistributionConfig.ViewerCertificate.AcmCertificateArn).toBe(certificateArn);
  expect(own.resources).toHaveLength(plain.resources.length);
  const [media] = own.propertiesOf('S3::Bucket');
  expect(media.CorsConfiguration.CorsRules[0].AllowedOrigins).toEqual(['https://tips.example.com']);
});
