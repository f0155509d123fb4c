import type { CSSProperties, ReactElement } from 'react';
import type { Round } from '#shared/contracts/contests';
import { countText } from '../../../language/figures';
import { t } from '../../../language/words';
import type { Side } from '../../../ui/contests/standings';
import { Star } from '../star';
import { Faces } from './faces';
import { Fanfare } from './fanfare';
import { useIsNews } from './use-moments';

/** The winner's moment, or a tie. It then stands still until staff dismiss it. */
export function RoundResult({ round, sides }: { round: Round; sides: Side[] }): ReactElement {
  const isNews = useIsNews(round.finalAt);
  const winner = sides[round.winner ?? -1];
  const ahead = winner ? [winner] : sides.filter(({ place }) => place === 1);
  const [runnerUp] = sides
    .filter((side) => !ahead.includes(side))
    .toSorted((one, other) => one.place - other.place);
  return (
    <Fanfare
      kind={winner ? 'winner' : 'tie'}
      isNews={isNews}
      color={winner?.color ?? 'var(--accent)'}
      emblem={<Faces sides={ahead} crowned={Boolean(winner)} />}
      eyebrow={winner ? t('contest.winner') : ahead.map(({ name }) => name).join(' · ')}
      headline={winner?.name ?? t('contest.tie')}
    >
      <span className="ov-fanfare-stars ov-number">
        <Star />
        {countText(ahead[0]?.stars ?? 0)}
      </span>
      {runnerUp && (
        <span className="ov-runner-up" style={{ '--tier': runnerUp.color } as CSSProperties}>
          <bdi className="ov-line">{runnerUp.name}</bdi>
          <span className="ov-number">{countText(runnerUp.stars)}</span>
        </span>
      )}
    </Fanfare>
  );
}
