import { routes as declaredRoutes, type Route } from '#shared/contracts/index';
import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import type { Backend } from './backend';
import { CertificateStack } from './stacks/certificate-stack';
import { DataStack } from './stacks/data-stack';
import { FirewallStack } from './stacks/firewall-stack';
import { GatewayStack } from './stacks/gateway-stack';
import { RoutesStack } from './stacks/routes-stack';
import { SiteStack } from './stacks/site-stack';
import { TriggersStack } from './stacks/triggers-stack';
import type { Stage } from './stage';

export interface Build {
  bundlesDir: string;
  webDir: string;
  outDir: string;
}

/** They stand here and not in cdk.json, because an installed package runs in another folder. */
const context = {
  '@aws-cdk/core:validateAgainstDefaultRules': true,
  '@aws-cdk/core:annotationsInValidationReport': true,
  '@aws-cdk/core:defaultCrossStackReferences': 'strong',
  '@aws-cdk/core:explicitStackTags': true,
  '@aws-cdk/core:checkSecretUsage': true,
  '@aws-cdk/aws-events:eventsTargetQueueSameAccount': true,
  // CloudFormation stops at 500. Failing earlier leaves room to split an area in good time.
  '@aws-cdk/core:stackResourceLimit': 400,
};

function certificateOf(app: App, stage: Stage): string | undefined {
  const { domain } = stage;
  if (!domain?.hostedZoneId || domain.certificateArn) return domain?.certificateArn;
  return new CertificateStack(app, stage, domain.name, domain.hostedZoneId).certificateArn;
}

/** Every stack of a stage. Synthesizing it also runs template validation and cdk-nag. */
export function createApp(stage: Stage, build: Build, routes: Route[] = declaredRoutes): App {
  const app = new App({
    outdir: build.outDir,
    context,
    analyticsReporting: false,
    stackTraces: false,
  });
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));

  const data = new DataStack(app, stage);
  const gateway = new GatewayStack(app, stage, {
    routes,
    mediaBucket: data.mediaBucket,
    certificateArn: certificateOf(app, stage),
    webAclArn: stage.firewall ? new FirewallStack(app, stage).webAclArn : undefined,
  });
  const backend: Backend = {
    stage,
    bundlesDir: build.bundlesDir,
    tableName: data.tableName,
    streamArn: data.streamArn,
    mediaBucket: data.mediaBucket,
    busName: gateway.busName,
    httpApiId: gateway.httpApiId,
    socketApiId: gateway.socketApiId,
    appUrl: gateway.appUrl,
  };

  // Readers go before writers, and both before the pages: an upgrade's new fold must be in place
  // before a route writes it a new kind of entry.
  const triggers = new TriggersStack(app, backend);
  const site = new SiteStack(app, stage, gateway.webBucket, build.webDir);
  for (const area of new Set(routes.map((route) => route.area))) {
    const ownRoutes = routes.filter((route) => route.area === area);
    const stack = new RoutesStack(app, area, ownRoutes, backend);
    stack.node.addDependency(triggers);
    site.node.addDependency(stack);
  }
  return app;
}
