import { gatewayPath, type Route } from '#shared/contracts/index';
import type { App } from 'aws-cdk-lib';
import { CfnIntegration, CfnRoute } from 'aws-cdk-lib/aws-apigatewayv2';
import { CfnPermission } from 'aws-cdk-lib/aws-lambda';
import { acknowledge } from '../acknowledge';
import { arnOf, type Backend } from '../backend';
import { AppFunction } from '../constructs/app-function';
import { StageStack } from '../constructs/stage-stack';
import { routeFunction } from '../function-list';

/** The routes of one area, at six or seven resources each. A route's stack depends on no other route. */
export class RoutesStack extends StageStack {
  constructor(app: App, area: string, routes: Route[], backend: Backend) {
    super(app, backend.stage, `routes-${area}`, { description: `Ovation's ${area} routes.` });
    for (const route of routes) this.addRoute(route, backend);
  }

  private addRoute(route: Route, backend: Backend): void {
    const apiId = backend.httpApiId;
    const scope = new AppFunction(this, routeFunction(route), backend);
    const { functionArn } = scope.handler;

    const permission = new CfnPermission(scope, 'Permission', {
      action: 'lambda:InvokeFunction',
      functionName: functionArn,
      principal: 'apigateway.amazonaws.com',
      sourceArn: arnOf('execute-api', `${apiId}/*/*${route.path.replace(/\{\w+\}/g, '*')}`),
    });
    const integration = new CfnIntegration(scope, 'Integration', {
      apiId,
      integrationType: 'AWS_PROXY',
      integrationUri: functionArn,
      payloadFormatVersion: '2.0',
    });
    // Named by its key, so that renaming a handler updates the route: a second one would conflict.
    const routeKey = `${route.method} ${gatewayPath(route)}`;
    const apiRoute = new CfnRoute(this, routeKey, {
      apiId,
      routeKey,
      target: `integrations/${integration.ref}`,
    });
    apiRoute.node.addDependency(permission);
    acknowledge(apiRoute, {
      'AwsSolutions-APIG4':
        "The handler checks the contract's access level. The gateway's JWT authorizer wants an audience, which Clerk's tokens lack.",
    });
  }
}
