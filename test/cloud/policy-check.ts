import { runSimulation } from '@cloud-copilot/iam-simulate';
import { ACCOUNT_ID } from './assembly';

export async function isAllowed(statements, { action, resource, context = {} }) {
  const simulation = await runSimulation(
    {
      request: {
        principal: `arn:aws:iam::${ACCOUNT_ID}:role/function`,
        action,
        resource: { resource, accountId: ACCOUNT_ID },
        contextVariables: context,
      },
      identityPolicies: [
        { name: 'role', policy: { Version: '2012-10-17', Statement: statements } },
      ],
      serviceControlPolicies: [],
      resourceControlPolicies: [],
    },
    {},
  );
  if (simulation.resultType === 'error') {
    throw new Error(`${action} on ${resource}: ${JSON.stringify(simulation.errors)}`);
  }
  return simulation.overallResult === 'Allowed';
}

/** The recorded calls that their function's statements do not allow, each as a line of text. */
export async function deniedCalls(calls, statementsOf) {
  const denied = [];
  for (const call of calls) {
    if (await isAllowed(statementsOf(call.caller), call)) continue;
    denied.push(
      `${call.caller}: ${call.action} on ${call.resource} ${JSON.stringify(call.context)}`,
    );
  }
  return denied;
}
