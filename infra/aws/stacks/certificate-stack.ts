import { CrossStackReferences, ReferenceStrength, type App } from 'aws-cdk-lib';
import { Certificate, CertificateValidation } from 'aws-cdk-lib/aws-certificatemanager';
import { HostedZone } from 'aws-cdk-lib/aws-route53';
import { StageStack } from '../constructs/stage-stack';
import { CLOUDFRONT_REGION, type Stage } from '../stage';

/** A certificate for a domain in Route 53, where it can be validated with no step by hand. */
export class CertificateStack extends StageStack {
  readonly certificateArn: string;

  constructor(app: App, stage: Stage, domainName: string, hostedZoneId: string) {
    super(app, stage, 'certificate', {
      description: "The certificate of Ovation's domain.",
      env: { region: CLOUDFRONT_REGION },
    });
    const zone = HostedZone.fromHostedZoneId(this, 'Zone', hostedZoneId);
    const certificate = new Certificate(this, 'Certificate', {
      domainName,
      validation: CertificateValidation.fromDns(zone),
    });
    // An export cannot cross regions, nor change while it is imported.
    CrossStackReferences.of(certificate).produce(ReferenceStrength.WEAK);
    this.certificateArn = certificate.certificateArn;
  }
}
