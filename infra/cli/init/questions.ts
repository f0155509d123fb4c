import { readFirstLocale } from '#functions/settings/first-locale';
import { LANGUAGES } from '#shared/languages';
import { readClerkInstance, servesHost } from '../clerk-keys';
import { DeployedStage } from '../deployed-stage';
import { readSetting, type SettingName } from '../settings';
import { stripeKeyProblem } from '../stripe-webhook';

/** Settings by name. One that is not set is absent or empty. */
export type Answers = Record<string, string | undefined>;

export interface Question {
  name: string;
  /** What it is, and where to find it. */
  help: string;
  secret?: true;
  suggestion?: string;
  askedIf?(answers: Answers): boolean;
  /** The value to write, or what is wrong with its form. */
  read(typed: string): { value: string } | { problem: string };
  /** Asks the service that the setting is for. Gives what is wrong, or throws a `Refusal`. */
  check?(answers: Answers): Promise<string | undefined>;
}

const setting = (name: SettingName): Pick<Question, 'name' | 'read'> => ({
  name,
  read: (typed) => readSetting(name, typed),
});

const localeSetting = (name: string): Pick<Question, 'name' | 'read'> => ({
  name,
  read(typed) {
    const { wanted, problems } = readFirstLocale({ [name]: typed });
    return problems[0] ? { problem: problems[0] } : { value: Object.values(wanted)[0] ?? '' };
  },
});

const clerkInstance = ({ CLERK_SECRET_KEY = '', CLERK_PUBLISHABLE_KEY = '' }: Answers) =>
  readClerkInstance(CLERK_SECRET_KEY, CLERK_PUBLISHABLE_KEY);

/** Every setting that a first deploy can use, in the order of the guide. */
export const questions: Question[] = [
  {
    ...setting('AWS_REGION'),
    help: "Where the app runs and viewers' data lies. The AWS console's region menu has the codes.",
    suggestion: 'us-east-1',
  },
  {
    name: 'AWS_PROFILE',
    help: 'The name that you gave "aws configure". Leave it empty for the default credentials.',
    read: (typed) =>
      /^[\w.@+-]*$/.test(typed) ? { value: typed } : { problem: 'A profile has a one-word name.' },
    async check({ AWS_PROFILE, AWS_REGION = '' }) {
      // The SDK looks for its credentials by this variable.
      if (AWS_PROFILE) process.env.AWS_PROFILE = AWS_PROFILE;
      else delete process.env.AWS_PROFILE;
      await DeployedStage.open({ STAGE: '', AWS_REGION });
      return undefined;
    },
  },
  {
    ...setting('STAGE'),
    help: 'A name for this deployment. With test keys, use "trial" and keep "prod" for the real one.',
    suggestion: 'prod',
  },
  {
    ...setting('OWNER_EMAIL'),
    help: 'Whoever signs in with this address becomes the owner, and gets the alarms.',
  },
  {
    ...localeSetting('CURRENCY'),
    help: 'The currency that viewers pay in, such as usd or eur. The first payment fixes it.',
    suggestion: 'usd',
  },
  {
    ...localeSetting('SHOW_LANGUAGE'),
    help: `The overlay's language: ${LANGUAGES.join(', ')}.`,
    suggestion: 'en',
  },
  {
    ...localeSetting('SHOW_TIME_ZONE'),
    help: "The zone of the show's dates and month ends, such as Europe/Berlin.",
    suggestion: Intl.DateTimeFormat().resolvedOptions().timeZone,
  },
  {
    ...setting('STRIPE_SECRET_KEY'),
    help: 'The secret key at https://dashboard.stripe.com/apikeys. A test key moves no money.',
    secret: true,
    check: ({ STRIPE_SECRET_KEY = '' }) => stripeKeyProblem(STRIPE_SECRET_KEY),
  },
  {
    ...setting('CLERK_PUBLISHABLE_KEY'),
    help: "The publishable key on your application's API keys page at https://dashboard.clerk.com.",
    // It is public, but the secret key lies next to it and is easily pasted here by mistake.
    secret: true,
  },
  {
    ...setting('CLERK_SECRET_KEY'),
    help: 'The secret key on the same page.',
    secret: true,
    check: (answers) => clerkInstance(answers).then(() => undefined),
  },
  {
    ...setting('DOMAIN'),
    help: 'The address that viewers type, such as tips.example.com. With test keys it may be empty.',
    async check(answers) {
      const instance = await clerkInstance(answers);
      return servesHost(instance, answers.DOMAIN ?? '')
        ? undefined
        : `Your Clerk instance signs people in only on ${instance.domain} and its subdomains.`;
    },
  },
  {
    ...setting('HOSTED_ZONE_ID'),
    help: "In the AWS console under Route 53, Hosted zones. Leave it empty if the domain's DNS is elsewhere.",
    askedIf: ({ DOMAIN }) => Boolean(DOMAIN),
  },
  {
    ...setting('CERTIFICATE_ARN'),
    help: 'An issued certificate for the domain, in the AWS console under Certificate Manager, in us-east-1.',
    askedIf: ({ DOMAIN, HOSTED_ZONE_ID }) => Boolean(DOMAIN) && !HOSTED_ZONE_ID,
  },
  {
    ...setting('MONTHLY_BUDGET_USD'),
    help: "You get a mail when the AWS account's month nears this many dollars. It may be empty.",
  },
  {
    ...setting('WAF'),
    help: "true puts AWS's firewall in front of the app, for about $8 a month.",
    suggestion: 'false',
  },
];
