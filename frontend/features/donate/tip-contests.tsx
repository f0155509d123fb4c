import type { CSSProperties, ReactNode } from 'react';
import type { Round } from '#shared/contracts/contests';
import type { PublicShow } from '#shared/contracts/shows';
import { t } from '../../language/words';
import { NextMilestone } from '../../ui/contests/next-milestone';
import { PollCard } from '../../ui/contests/poll-card';
import { RoundCard } from '../../ui/contests/round-card';
import { roundWord } from '../../ui/contests/round-word';
import { sidesOf } from '../../ui/contests/standings';
import { clockText, useCountdown } from '../../ui/contests/use-countdown';
import type { TipDraft } from './tip-draft';
import './tip-contests.css';

/** About what it takes to reach Stripe's page and pay there with a saved card. */
const PAYING_SECONDS = 25;

interface TipContestsProps {
  show: PublicShow;
  targetId: string | undefined;
  optionId: string | undefined;
  onChange: (changes: Partial<TipDraft>) => void;
}

/** The next milestone, the round and the poll, at the top of the form. */
export function TipContests({ show, targetId, optionId, onChange }: TipContestsProps): ReactNode {
  const { round, poll, milestones } = show;
  return (
    <>
      <NextMilestone milestones={milestones} stars={show.show?.stars ?? 0} />
      {round && (
        <RoundCard
          round={round}
          cast={show}
          pickedId={targetId}
          hint={t('tip.roundClock')}
          onPick={({ id }) => onChange({ guestId: id })}
        />
      )}
      {poll && (
        <PollCard
          poll={poll}
          optionId={optionId}
          hint={t('tip.voteHint')}
          onVote={(id) => onChange({ optionId: id })}
        />
      )}
    </>
  );
}

/** Rides on the pay bar, so that the clock is in sight while the form is filled in. */
export function RoundTicker(props: { round: Round; targetId: string | undefined }): ReactNode {
  const { round, targetId } = props;
  const { phase, secondsLeft, isFinishing } = useCountdown(round);
  if (phase === 'final') return null;
  const graceSeconds = (Date.parse(round.countsUntil ?? '') - Date.parse(round.endsAt)) / 1_000;
  const isTight = secondsLeft !== null && secondsLeft + graceSeconds < PAYING_SECONDS;
  const word = isTight ? t('tip.roundHurry') : roundWord(round, targetId);
  return (
    <p className="tip-ticker" data-urgent={isFinishing || isTight || undefined}>
      {secondsLeft !== null && <b aria-hidden>{clockText(secondsLeft)}</b>}
      <span role="status">{secondsLeft === null ? t('tip.roundOver') : word}</span>
    </p>
  );
}

/** Marks a guest's tile with their side's colour and, in a team, its name. */
export function SideMark({ show, guestId }: { show: PublicShow; guestId: string }): ReactNode {
  const sides = show.round && show.round.status !== 'final' ? sidesOf(show.round, show) : [];
  const side = sides.find(({ guestIds }) => guestIds.includes(guestId));
  if (!side) return null;
  const isAlone = side.name === side.guests[0]?.name;
  return (
    <em className="tip-side" style={{ '--side': side.color } as CSSProperties}>
      {!isAlone && <span dir="auto"> {side.name}</span>}
    </em>
  );
}
