import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ACCOUNT_ID = '123456789012';

const pseudoParameters = {
  'AWS::AccountId': ACCOUNT_ID,
  'AWS::Partition': 'aws',
  'AWS::Region': 'us-east-1',
  'AWS::URLSuffix': 'amazonaws.com',
};

const readJson = (dir, file) => JSON.parse(readFileSync(join(dir, file), 'utf8'));

/**
 * Reads a cloud assembly as CloudFormation would, with every intrinsic function replaced by a
 * value. A resource or parameter is named by `names[logical id without its hash]`, or else by its
 * logical id; an attribute is `<name>.<attribute>`.
 */
export function readAssembly(dir, names = {}) {
  const stacks = Object.entries(readJson(dir, 'manifest.json').artifacts)
    .filter(([, artifact]) => artifact.type === 'aws:cloudformation:stack')
    .map(([name, artifact]) => ({
      name,
      ...artifact,
      template: readJson(dir, artifact.properties.templateFile),
    }));
  const outputs = stacks.flatMap(({ template }) => Object.values(template.Outputs ?? {}));
  const nameOf = (id) => pseudoParameters[id] ?? names[id.replace(/[0-9A-F]{8}$/, '')] ?? id;

  function resolve(value) {
    if (Array.isArray(value)) return value.map(resolve);
    if (value === null || typeof value !== 'object') return value;
    if (value.Ref) return nameOf(value.Ref);
    if (value['Fn::GetAtt']) return `${nameOf(value['Fn::GetAtt'][0])}.${value['Fn::GetAtt'][1]}`;
    if (value['Fn::Join']) return resolve(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
    if (value['Fn::ImportValue']) {
      return resolve(outputs.find(({ Export }) => Export?.Name === value['Fn::ImportValue']).Value);
    }
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, resolve(inner)]));
  }

  const resources = stacks.flatMap(({ name, template }) =>
    Object.entries(template.Resources).map(([id, resource]) => ({
      stack: name,
      id,
      ...resolve(resource),
    })),
  );
  const ofType = (type) => resources.filter((resource) => resource.Type === `AWS::${type}`);

  /** The resource that a resolved `Ref` or attribute, in the same stack as `from`, stands for. */
  const follow = (from, reference) =>
    resources.find(({ stack, id }) => stack === from.stack && id === reference.split('.')[0]);

  function describeFunction(resource) {
    const role = follow(resource, resource.Properties.Role);
    const attached = ofType('IAM::Policy')
      .filter(({ stack, Properties }) => stack === role.stack && Properties.Roles.includes(role.id))
      .map(({ Properties }) => Properties);
    return {
      id: resource.Properties.Description,
      resource,
      role,
      bundle: join(dir, `asset.${resource.Properties.Code.S3Key.replace('.zip', '')}`, 'index.mjs'),
      environment: resource.Properties.Environment.Variables,
      statements: [...role.Properties.Policies, ...attached].flatMap(
        ({ PolicyDocument }) => PolicyDocument.Statement,
      ),
    };
  }

  // CDK's own function, which copies the web app, has no description.
  const functions = ofType('Lambda::Function')
    .filter(({ Properties }) => Properties.Description)
    .map(describeFunction);

  return {
    stacks,
    resources,
    functions,
    ofType,
    follow,
    propertiesOf: (type) => ofType(type).map(({ Properties }) => Properties),
    function: (id) => functions.find((candidate) => candidate.id === id),
  };
}
