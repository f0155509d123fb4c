import { useRef, type ReactElement } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { t } from '../../language/words';
import { Portrait } from './portrait';
import { useBilling } from './use-billing';
import { useFittedText } from './use-fitted-text';
import './titles.css';

export default function Lineup({ state }: { state: OverlayState }): ReactElement {
  const { guests } = useBilling(state);
  const list = useRef<HTMLUListElement>(null);
  useFittedText(list, 0.2, guests.map(({ name }) => name).join());
  return (
    <div className="ov-lineup" data-lineup>
      {guests.length > 0 && <div className="ov-kicker">{t('overlay.lineup')}</div>}
      <ul ref={list}>
        {guests.map(({ id, name, avatarUrl }) => (
          <li key={id}>
            <Portrait name={name} url={avatarUrl} />
            <bdi className="ov-line">{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
