import { Crown, Star } from 'lucide-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
import type { Round } from '#shared/contracts/contests';
import type { PublicGuest } from '#shared/contracts/guests';
import { countText } from '../../language/figures';
import { starsText, t } from '../../language/words';
import { initialOf } from '../initial';
import { ContestHeading } from './contest-heading';
import { knotOf, sidesOf, type Cast, type Side } from './standings';
import { useCountdown } from './use-countdown';
import './contest-card.css';
import './round-card.css';

const MOST_FACES = 3;

interface Props {
  round: Round;
  cast: Cast;
  pickedId?: string;
  /** Makes each side a button. Pressed again, a team gives its next guest. */
  onPick?: (guest: PublicGuest) => void;
  /** Shown while the round runs. */
  hint?: string;
}

function SideFacts({ side }: { side: Side }): ReactNode {
  return (
    <>
      <span className="round-faces" aria-hidden>
        {side.guests.slice(0, MOST_FACES).map(({ id, name, avatarUrl }) => (
          <span key={id} data-initial={initialOf(name)}>
            {avatarUrl && <img src={avatarUrl} alt="" referrerPolicy="no-referrer" />}
          </span>
        ))}
      </span>
      <bdi>{side.name}</bdi>
      <span className="round-stars" role="img" aria-label={starsText(side.stars)}>
        <Star fill="currentColor" />
        {countText(side.stars)}
      </span>
      {side.leads && (
        <Crown
          className="round-crown"
          fill="currentColor"
          role="img"
          aria-label={t('stars.leader')}
        />
      )}
    </>
  );
}

/** A round on a page. Its sides keep their order and its height never changes, as fingers are near. */
export function RoundCard({ round, cast, pickedId = '', onPick, hint }: Props): ReactNode {
  const id = useId();
  const countdown = useCountdown(round);
  const { phase } = countdown;
  const sides = sidesOf(round, cast);
  const isDuel = sides.length === 2;
  const winner = sides[round.winner ?? -1];
  const result = winner ? t('contest.won', { name: winner.name }) : t('contest.tie');
  const notes = { running: hint, counting: t('contest.lastTips'), final: result };

  function tile(side: Side): ReactNode {
    const { index, guests, color, ofLeader } = side;
    const look = {
      className: 'round-side',
      style: { '--side': color, '--part': ofLeader } as CSSProperties,
    };
    const at = guests.findIndex((guest) => guest.id === pickedId);
    const next = guests[(at + 1) % guests.length];
    const facts = <SideFacts side={side} />;
    return onPick && next ? (
      <button
        key={index}
        {...look}
        type="button"
        aria-pressed={at >= 0}
        onClick={() => onPick(next)}
      >
        {facts}
      </button>
    ) : (
      <div key={index} {...look}>
        {facts}
      </div>
    );
  }

  const rope = { '--first': sides[0]?.color, '--second': sides[1]?.color, '--part': knotOf(sides) };
  return (
    <section className="contest" aria-labelledby={id} data-round={phase}>
      <ContestHeading
        id={id}
        title={round.title || t('contest.round')}
        rehearsal={round.rehearsal}
        countdown={countdown}
      />
      <div className="round-sides" data-duel={isDuel || undefined} data-picks={onPick && ''}>
        {sides.map(tile)}
      </div>
      {isDuel && <div className="round-rope" style={rope as CSSProperties} />}
      <p className="contest-note" role="status" data-result={phase === 'final' || undefined}>
        <span>{notes[phase]}</span>
      </p>
    </section>
  );
}
