import type { ReactElement } from 'react';
import type { Round } from '#shared/contracts/contests';
import { t } from '../../../language/words';
import { sidesOf, type Cast, type Side } from '../../../ui/contests/standings';
import { useCountdown, type Countdown } from '../../../ui/contests/use-countdown';
import { Clock, TestMark } from './clock';
import { Duel } from './duel';
import { Ranking } from './ranking';
import { RoundResult } from './round-result';
import { useOvertaker } from './use-moments';

function Race(props: { title: string; sides: Side[]; countdown: Countdown }): ReactElement {
  const { title, sides, countdown } = props;
  const overtaker = useOvertaker(sides.find(({ leads }) => leads)?.index);
  const Board = sides.length === 2 ? Duel : Ranking;
  const centre = (
    <div className="ov-round-centre">
      <bdi className="ov-line ov-eyebrow">{title || t('contest.round')}</bdi>
      <Clock countdown={countdown} />
    </div>
  );
  return (
    <div className="ov-panel ov-race">
      <Board sides={sides} overtaker={overtaker} centre={centre} />
      {countdown.isFinishing && <span key={countdown.secondsLeft} className="ov-heartbeat" />}
    </div>
  );
}

export function RoundPart({ round, cast }: { round: Round; cast: Cast }): ReactElement {
  const countdown = useCountdown(round);
  const sides = sidesOf(round, cast);
  return (
    <div className="ov-contest" data-round={countdown.phase}>
      {countdown.phase === 'final' ? (
        <RoundResult round={round} sides={sides} />
      ) : (
        <Race title={round.title} sides={sides} countdown={countdown} />
      )}
      {round.rehearsal && <TestMark />}
    </div>
  );
}
