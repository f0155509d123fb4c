import { Aws } from 'aws-cdk-lib';
import { CfnIntegration, CfnRoute, CfnRouteResponse } from 'aws-cdk-lib/aws-apigatewayv2';
import { CfnPermission } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { acknowledge } from '../acknowledge';
import { arnOf } from '../backend';
import type { AppFunction } from './app-function';

/** Hands one route of the WebSocket API to a function. */
export class SocketRoute extends Construct {
  constructor(target: AppFunction, apiId: string, routeKey: string) {
    super(target, 'Socket');
    const { functionArn } = target.handler;

    new CfnPermission(this, 'Permission', {
      action: 'lambda:InvokeFunction',
      functionName: functionArn,
      principal: 'apigateway.amazonaws.com',
      sourceArn: arnOf('execute-api', `${apiId}/*${routeKey}`),
    });
    const integration = new CfnIntegration(this, 'Integration', {
      apiId,
      integrationType: 'AWS_PROXY',
      // Unlike an HTTP API, a WebSocket API does not take the function's bare ARN.
      integrationUri: `arn:${Aws.PARTITION}:apigateway:${Aws.REGION}:lambda:path/2015-03-31/functions/${functionArn}/invocations`,
    });

    // Without a route response, the handler's reply to a message never reaches the client.
    const replies = routeKey === '$default';
    const route = new CfnRoute(this, 'Route', {
      apiId,
      routeKey,
      target: `integrations/${integration.ref}`,
      routeResponseSelectionExpression: replies ? '$default' : undefined,
    });
    if (replies) {
      new CfnRouteResponse(this, 'Reply', {
        apiId,
        routeId: route.ref,
        routeResponseKey: '$default',
      });
    }
    acknowledge(route, {
      'AwsSolutions-APIG4': 'The $connect handler checks the overlay key or the token itself.',
    });
  }
}
