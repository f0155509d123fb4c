import {
  CloudFormationClient,
  DeleteStackCommand,
  DescribeStackEventsCommand,
  DescribeStacksCommand,
  UpdateTerminationProtectionCommand,
} from '@aws-sdk/client-cloudformation';
import {
  GetParameterCommand,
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

  const cloudFormation = mockClient(CloudFormationClient);
  cloudFormation.on(DescribeStacksCommand).callsFake(() => ({ Stacks: [...stacks.values()] }));
  cloudFormation.on(DeleteStackCommand).callsFake(({ StackName }) => stacks.delete(StackName));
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
