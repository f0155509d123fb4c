import { useRef, type CSSProperties, type ReactElement } from 'react';
import type { Alert } from '#shared/contracts/overlay';
import { t } from '../../language/words';
import { giftWords } from './gift-words';
import { useFittedText } from './use-fitted-text';
import './alert.css';
import './pinned-message.css';

/** The message that the host is answering, in its alert's colour. */
export function PinnedMessage({ alert, color }: { alert: Alert; color: string }): ReactElement {
  const { name, guestName, message } = giftWords(alert);
  const text = useRef<HTMLDivElement>(null);
  useFittedText(text, 0.1, message);
  return (
    <div className="ov-alert ov-pinned" data-pinned style={{ '--tier': color } as CSSProperties}>
      <div className="ov-tabs">
        <bdi className="ov-line ov-tab">{name}</bdi>
        <span className="ov-line ov-tab ov-kind">
          {t('overlay.to')} <bdi>{guestName}</bdi>
        </span>
      </div>
      <div ref={text} className="ov-message">
        <p dir="auto">{message}</p>
      </div>
    </div>
  );
}
