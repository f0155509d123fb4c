import {
  CloudFormationClient,
  DeleteStackCommand,
  DescribeStackEventsCommand,
  DescribeStackResourcesCommand,
  DescribeStacksCommand,
  UpdateTerminationProtectionCommand,
} from '@aws-sdk/client-cloudformation';
import {
  DeleteParameterCommand,
  GetParameterCommand,
  GetParametersByPathCommand,
  ParameterNotFound,
  PutParameterCommand,
  SSMClient,
} from '@aws-sdk/client-ssm';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import { mockClient } from 'aws-sdk-client-mock';
import { ACCOUNT_ID } from './assembly';

/** The parameters and stacks of an AWS account, held in memory. */
export function fakeAccount() {
  const parameters = new Map();
  const stacks = new Map();
  const sts = mockClient(STSClient);
  sts.on(GetCallerIdentityCommand).resolves({ Account: ACCOUNT_ID });

  const ssm = mockClient(SSMClient);
  ssm
    .on(PutParameterCommand)
    .callsFake(({ Name, Type, Value }) => parameters.set(Name, { Type, Value }));
  ssm.on(GetParameterCommand).callsFake(({ Name }) => {
    if (!parameters.has(Name)) throw new ParameterNotFound({ message: Name, $metadata: {} });
    return { Parameter: parameters.get(Name) };
  });
  ssm.on(GetParametersByPathCommand).callsFake(({ Path }) => ({
    Parameters: [...parameters.keys()]
      .filter((Name) => Name.startsWith(`${Path}/`))
      .map((Name) => ({ Name })),
  }));
  ssm.on(DeleteParameterCommand).callsFake(({ Name }) => parameters.delete(Name));

  const cloudFormation = mockClient(CloudFormationClient);
  const invalid = (message) => Object.assign(new Error(message), { name: 'ValidationError' });
  cloudFormation.on(DescribeStacksCommand).callsFake(({ StackName }) => {
    if (!StackName) return { Stacks: [...stacks.values()] };
    if (stacks.has(StackName)) return { Stacks: [stacks.get(StackName)] };
    throw invalid(`Stack with id ${StackName} does not exist`);
  });
  cloudFormation.on(DeleteStackCommand).callsFake(({ StackName }) => {
    const stack = stacks.get(StackName);
    if (stack.EnableTerminationProtection) throw invalid('TerminationProtection is enabled');
    const user = [...stacks.values()].find(({ imports }) => imports?.includes(StackName));
    const reason = user ? `An export is in use by ${user.StackName}` : stack.undeletable;
    if (reason) Object.assign(stack, { StackStatus: 'DELETE_FAILED', StackStatusReason: reason });
    else stacks.delete(StackName);
  });
  cloudFormation
    .on(DescribeStackResourcesCommand)
    .callsFake(({ StackName }) => ({ StackResources: stacks.get(StackName).resources }));
  cloudFormation
    .on(DescribeStackEventsCommand)
    .callsFake(({ StackName }) => ({ StackEvents: stacks.get(StackName).events }));
  cloudFormation
    .on(UpdateTerminationProtectionCommand)
    .callsFake((input) => Object.assign(stacks.get(input.StackName), input));

  function addStack(StackName, outputs = {}, StackStatus = 'CREATE_COMPLETE', more = {}) {
    const Outputs = Object.entries(outputs).map(([OutputKey, OutputValue]) => ({
      OutputKey,
      OutputValue,
    }));
    stacks.set(StackName, { StackName, StackStatus, Outputs, ...more });
  }

  const restore = () => [sts, ssm, cloudFormation].forEach((mock) => mock.restore());
  return { parameters, stacks, addStack, sts, ssm, restore };
}
