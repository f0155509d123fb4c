import { CrossStackReferences, ReferenceStrength, type App } from 'aws-cdk-lib';
import { CfnWebACL } from 'aws-cdk-lib/aws-wafv2';
import { StageStack } from '../constructs/stage-stack';
import { CLOUDFRONT_REGION, type Stage } from '../stage';

/** Wide enough for a venue's 300 phones behind one address to post every 15 s. */
const POSTS_PER_ADDRESS_IN_FIVE_MINUTES = 6_000;

/**
 * The common rule set is left out: it refuses bodies over 8 kB and text that looks like markup,
 * and a viewer's message may be either.
 */
const MANAGED_RULES = [
  'AWSManagedRulesAmazonIpReputationList',
  'AWSManagedRulesKnownBadInputsRuleSet',
];

/** Sampled requests would show tokens and keys in the console. */
const visibility = (metricName: string): CfnWebACL.VisibilityConfigProperty => ({
  metricName,
  cloudWatchMetricsEnabled: true,
  sampledRequestsEnabled: false,
});

const limitPosts: CfnWebACL.RuleProperty = {
  name: 'posts-per-address',
  priority: 0,
  visibilityConfig: visibility('posts-per-address'),
  action: {
    block: {
      customResponse: {
        responseCode: 429,
        responseHeaders: [{ name: 'Retry-After', value: '60' }],
        customResponseBodyKey: 'slow-down',
      },
    },
  },
  statement: {
    rateBasedStatement: {
      aggregateKeyType: 'IP',
      limit: POSTS_PER_ADDRESS_IN_FIVE_MINUTES,
      scopeDownStatement: {
        byteMatchStatement: {
          fieldToMatch: { method: {} },
          positionalConstraint: 'EXACTLY',
          searchString: 'POST',
          textTransformations: [{ priority: 0, type: 'NONE' }],
        },
      },
    },
  },
};

export class FirewallStack extends StageStack {
  readonly webAclArn: string;

  constructor(app: App, stage: Stage) {
    super(app, stage, 'firewall', {
      description: "The firewall in front of Ovation's CDN.",
      env: { region: CLOUDFRONT_REGION },
    });
    const webAcl = new CfnWebACL(this, 'WebAcl', {
      scope: 'CLOUDFRONT',
      defaultAction: { allow: {} },
      visibilityConfig: visibility(`ovation-${stage.name}`),
      customResponseBodies: {
        'slow-down': {
          contentType: 'APPLICATION_JSON',
          content: JSON.stringify({
            error: 'Too many requests came from your network. Please try again in a minute.',
            code: 'rate_limited',
          }),
        },
      },
      rules: [
        limitPosts,
        ...MANAGED_RULES.map((name, index) => ({
          name,
          priority: index + 1,
          visibilityConfig: visibility(name),
          overrideAction: { none: {} },
          statement: { managedRuleGroupStatement: { vendorName: 'AWS', name } },
        })),
      ],
    });
    CrossStackReferences.of(webAcl).produce(ReferenceStrength.WEAK);
    this.webAclArn = webAcl.attrArn;
  }
}
