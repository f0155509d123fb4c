import type { ReactElement } from 'react';
import type { Totals } from '#shared/contracts/overlay';
import { senderName } from '../../language/default-texts';
import { t } from '../../language/words';
import { CountUp } from './count-up';
import { Star } from './star';
import './panels.css';

const PLACES = 5;

export function TopSupporters(props: { supporters: Totals['topSupporters'] }): ReactElement | null {
  if (props.supporters.length === 0) return null;
  return (
    <div className="ov-panel ov-supporters" data-supporters>
      <div className="ov-supporters-title">{t('overlay.topSupporters')}</div>
      <ol>
        {props.supporters.slice(0, PLACES).map(({ name, stars }, index) => (
          <li key={`${index} ${name}`}>
            <span className="ov-rank">{index + 1}</span>
            <bdi className="ov-line">{senderName(name)}</bdi>
            <Star />
            <CountUp value={stars} />
          </li>
        ))}
      </ol>
    </div>
  );
}
