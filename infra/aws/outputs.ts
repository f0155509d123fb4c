interface OutputNames {
  gateway: 'AppUrl' | 'CdnDomain' | 'ClerkKeyFingerprint';
  triggers:
    | 'TableName'
    | 'MediaBucket'
    | 'StripeMode'
    | 'PaymentDeadLetters'
    | 'FoldDeadLetters'
    | 'AlarmTopic';
}

export type OutputPart = keyof OutputNames;

/** The outputs of one of a stage's stacks, which the `ovation` command reads. */
export type Outputs<Part extends OutputPart> = Record<OutputNames[Part], string>;

/** The gateway stack's one parameter. It is NoEcho, so the secret stands in no template. */
export const ORIGIN_SECRET_PARAMETER = 'OriginSecret';
