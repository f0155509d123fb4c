import type { ReactNode } from 'react';
import type { SpeechUse } from '#shared/contracts/sounds';
import { formatCount } from '#shared/money';
import { Notice } from '../../ui/notice';

export function speechUseText({ usedLength, showLength }: SpeechUse): string {
  return `${formatCount(usedLength)} of ${formatCount(showLength)} characters read aloud`;
}

export function SpeechProblem({ use }: { use: SpeechUse }): ReactNode {
  if (!use.problem) return null;
  return (
    <Notice status="warning">
      {use.problem === 'cap'
        ? "A message was not read aloud, as it would have passed this show's cap. An admin can raise the cap under Notification Sounds."
        : 'Amazon Polly did not read the last message. Alerts play on without speech, and the next one tries again.'}
    </Notice>
  );
}
