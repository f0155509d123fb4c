import { devNull } from 'node:os';
import { ORG_ID } from '../../infra/aws/stage';
import { run } from '../../infra/cli/program';
import { settingNames } from '../../infra/cli/settings';
import { fakeAccount } from './fake-account';
import { fakeTables } from './fake-tables';
import { fakeTerminal } from './fake-terminal';
import { fakeVendors } from './fake-vendors';
import { noAccount } from './run-ovation';

export const goodSettings = {
  AWS_REGION: 'eu-west-1',
  OWNER_EMAIL: 'producer@example.com',
  STRIPE_SECRET_KEY: 'sk_test_stripeKey',
  CLERK_PUBLISHABLE_KEY: `pk_test_${btoa('clerk.example.com$')}`,
  CLERK_SECRET_KEY: 'sk_test_clerkKey',
};

/** Someone with a new AWS account, Stripe and Clerk, who runs the command in this process. */
export function useOperator() {
  const operator = {
    /** Runs the app's own code on one of the account's tables. */
    async onTable(TABLE_NAME, work) {
      const env = jest.replaceProperty(process, 'env', {
        ...noAccount,
        AWS_REGION: goodSettings.AWS_REGION,
        AWS_ENDPOINT_URL_DYNAMODB: operator.tables.url,
        ORG_ID,
        TABLE_NAME,
      });
      return work().finally(() => env.restore());
    },

    /** Returns all that was printed, and the exit code. */
    async run(args, settings = {}, terminal = fakeTerminal()) {
      const inherited = Object.entries(process.env).filter(
        ([name]) => !settingNames.includes(name) && !name.startsWith('AWS_'),
      );
      const { url } = operator.vendors;
      const env = jest.replaceProperty(process, 'env', {
        ...Object.fromEntries(inherited),
        ...noAccount,
        AWS_ENDPOINT_URL_DYNAMODB: operator.tables.url,
        STRIPE_API_URL: url,
        CLERK_API_URL: url,
        CLERK_JWKS_URL: `${url}/.well-known/jwks.json`,
        ...goodSettings,
        ...settings,
      });
      const lines = [];
      const spies = ['log', 'error'].map((method) =>
        jest.spyOn(console, method).mockImplementation((line) => lines.push(line)),
      );
      try {
        await run(['node', 'ovation', args[0], '--settings', devNull, ...args.slice(1)], terminal);
        return { printed: lines.join('\n'), exitCode: process.exitCode ?? 0 };
      } finally {
        process.exitCode = undefined;
        for (const spy of spies) spy.mockRestore();
        env.restore();
      }
    },
  };
  beforeAll(async () => (operator.tables = await fakeTables()));
  afterAll(() => operator.tables.close());
  beforeEach(async () => {
    await operator.tables.clear();
    operator.account = fakeAccount();
    operator.vendors = await fakeVendors('https://clerk.example.com');
  });
  afterEach(() => {
    operator.account.restore();
    operator.vendors.close();
  });
  return operator;
}
