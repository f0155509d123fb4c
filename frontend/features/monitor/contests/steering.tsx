import { Button, Flex, Text, type ButtonProps } from '@chakra-ui/react';
import { Flag, TimerReset } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { contestDefaults } from '#shared/contest-defaults';
import type { ContestButton } from '#shared/contracts/contest-routes';
import type { Poll, Round } from '#shared/contracts/contests';
import { useCountdown } from '../../../ui/contests/use-countdown';
import { ConfirmDialog } from '../../../ui/dialog';
import { passFocusOn } from '../../../ui/pass-focus';
import { singleClick } from '../single-click';

interface SteeringProps {
  kind: 'round' | 'poll';
  contest: Round | Poll;
  onSteer: (action: Exclude<ContestButton, 'start'>) => void;
}

/** Only Cancel asks first, as it alone throws away what viewers paid to decide. */
export function Steering({ kind, contest, onSteer }: SteeringProps): ReactNode {
  const { phase } = useCountdown(contest);
  const [isCancelling, setCancelling] = useState(false);
  const key = { size: 'lg', variant: 'outline', flex: '1 1 auto', px: '3' } as const;

  if (phase === 'final') {
    return (
      <Button variant="outline" colorPalette="gray" onClick={singleClick(() => onSteer('dismiss'))}>
        Take the result off the screen
      </Button>
    );
  }
  // The buttons keep their places when time runs out, so that a late press hits nothing else.
  const isOver = phase === 'counting';
  const untilOver = (action: 'extend' | 'end'): ButtonProps => ({
    'aria-disabled': isOver,
    onClick: singleClick(() => isOver || onSteer(action)),
  });
  return (
    <Flex ref={passFocusOn} gap="2" wrap="wrap">
      {contest.endsAt && (
        <Button {...key} {...untilOver('extend')}>
          <TimerReset /> Add {contestDefaults.extensionSeconds} s
        </Button>
      )}
      <Button {...key} variant="solid" {...untilOver('end')}>
        <Flag /> {kind === 'round' ? 'End now' : 'Close now'}
      </Button>
      <Button
        {...key}
        flex="none"
        variant="ghost"
        colorPalette="red"
        onClick={singleClick(() => (contest.rehearsal ? onSteer('cancel') : setCancelling(true)))}
      >
        Cancel {contest.rehearsal ? 'rehearsal' : kind}
      </Button>
      {isCancelling && (
        <ConfirmDialog
          danger
          title={`Cancel this ${kind}?`}
          submitLabel={`Yes, drop the ${kind}`}
          onSubmit={() => {
            setCancelling(false);
            onSteer('cancel');
          }}
          onClose={() => setCancelling(false)}
        >
          <Text>
            It leaves the screen with no result. Guests keep the stars that they were sent.
          </Text>
        </ConfirmDialog>
      )}
    </Flex>
  );
}
