import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Round } from '#shared/contracts/contests';
import type { PublicShow } from '#shared/contracts/shows';
import { t } from '../../language/words';
import { PollCard } from '../../ui/contests/poll-card';
import { roundWord } from '../../ui/contests/round-word';
import { clockText, useCountdown } from '../../ui/contests/use-countdown';
import { Notice } from '../../ui/notice';
import { openVote } from '../gift-terms/vote';

/** The time left, and the side that a gift to this target counts for. */
export function RoundLine({ round, targetId }: { round: Round; targetId: string }): ReactNode {
  const { phase, secondsLeft } = useCountdown(round);
  if (phase === 'final') return null;
  return (
    <Flex align="center" gap="3" minH="12" px="3" bg="var(--ov-stage)" color="white" rounded="l2">
      {secondsLeft !== null && (
        <Text
          role="timer"
          aria-label={t('contest.timeLeft')}
          textStyle="xl"
          fontWeight="extrabold"
          fontVariantNumeric="tabular-nums"
        >
          {clockText(secondsLeft)}
        </Text>
      )}
      <Text role="status" minW="0" textStyle="sm" fontWeight="semibold" overflowWrap="anywhere">
        {secondsLeft === null ? t('tip.roundOver') : roundWord(round, targetId)}
      </Text>
    </Flex>
  );
}

interface VoteFieldProps {
  show: PublicShow;
  optionId: string | undefined;
  onChange: (optionId: string | undefined) => void;
}

export function VoteField({ show, optionId, onChange }: VoteFieldProps): ReactNode {
  const { poll } = show;
  return (
    <>
      {poll && poll.status !== 'final' && (
        <PollCard poll={poll} optionId={optionId} hint={t('tip.voteHint')} onVote={onChange} />
      )}
      {optionId && !openVote(show, optionId) && (
        <Notice status="warning">{t('tip.voteLost')}</Notice>
      )}
    </>
  );
}
