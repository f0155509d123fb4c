import { Check, Crown } from 'lucide-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
import type { Poll } from '#shared/contracts/contests';
import { percentText } from '../../language/figures';
import { t } from '../../language/words';
import { ContestHeading } from './contest-heading';
import { optionsOf, type Option } from './standings';
import { useCountdown } from './use-countdown';
import './contest-card.css';
import './poll-card.css';

interface Props {
  poll: Poll;
  optionId?: string;
  /** Makes each option a toggle, since a vote is optional and must be easy to take back. */
  onVote?: (optionId: string | undefined) => void;
  /** Shown while the poll is open. */
  hint?: string;
}

export function PollCard({ poll, optionId, onVote, hint }: Props): ReactNode {
  const id = useId();
  const countdown = useCountdown(poll);
  const { phase } = countdown;
  const isOpen = phase === 'running';
  const options = optionsOf(poll);
  const winner = options[poll.winner ?? -1];
  const result = winner ? t('contest.won', { name: winner.text }) : t('contest.tie');
  const notes = { running: hint, counting: t('contest.lastTips'), final: result };

  function row(option: Option): ReactNode {
    const isMine = isOpen && option.id === optionId;
    const look = {
      className: 'poll-option',
      style: { '--part': option.share } as CSSProperties,
      'data-won': option === winner || undefined,
    };
    const facts = (
      <>
        {onVote && <span className="poll-tick">{isMine && <Check strokeWidth={4} />}</span>}
        <bdi>{option.text}</bdi>{' '}
        <span className="poll-share">
          {option === winner && <Crown fill="currentColor" />}
          {percentText(Math.round(option.share * 100))}
        </span>
      </>
    );
    if (!onVote) {
      return (
        <div key={option.id} {...look}>
          {facts}
        </div>
      );
    }
    // Not `disabled`, which would drop the keyboard's focus as the poll closes.
    return (
      <button
        key={option.id}
        {...look}
        type="button"
        aria-pressed={isMine}
        aria-disabled={!isOpen}
        onClick={() => isOpen && onVote(isMine ? undefined : option.id)}
      >
        {facts}
      </button>
    );
  }

  return (
    <section className="contest" aria-labelledby={id} data-poll={phase}>
      <ContestHeading
        id={id}
        title={poll.question}
        rehearsal={poll.rehearsal}
        countdown={countdown}
      />
      <div className="poll-options">{options.map(row)}</div>
      <p className="contest-note" role="status" data-result={phase === 'final' || undefined}>
        <span>{notes[phase]}</span>
      </p>
    </section>
  );
}
