import type { CloudAssembly } from 'aws-cdk-lib/cx-api';
import { readParameter } from '../deployed-stage';
import { runCdk } from './cdk';

/** Where CDK's bootstrap stack, with the default qualifier, records its version. */
const VERSION_PARAMETER = '/cdk-bootstrap/hnb659fds/version';

/** Sets CDK up in each region of the assembly that lacks it, or has too old a version. */
export async function bootstrapIfNeeded(assembly: CloudAssembly, accountId: string): Promise<void> {
  const { stacks } = assembly;
  const needed = Math.max(
    ...stacks.flatMap((stack) => [
      stack.requiresBootstrapStackVersion ?? 1,
      stack.lookupRole?.requiresBootstrapStackVersion ?? 1,
    ]),
  );
  for (const region of new Set(stacks.map((stack) => stack.environment.region))) {
    const present = Number((await readParameter(region, VERSION_PARAMETER)) ?? 0);
    if (present >= needed) continue;
    console.log(`Bootstrapping CDK in ${region}…`);
    await runCdk(assembly.directory, ['bootstrap', `aws://${accountId}/${region}`]);
  }
}
