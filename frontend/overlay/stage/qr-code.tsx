import { QRCodeSVG } from 'qrcode.react';
import { memo, useRef, type ReactElement } from 'react';
import { t } from '../../language/words';
import { useFittedText } from './use-fitted-text';
import './panels.css';

/** Black on white whatever the theme, with few and so large modules: it must survive compression. */
export const QrCode = memo(function QrCode({ url }: { url: string }): ReactElement {
  return (
    <div className="ov-code" data-qr={url}>
      <QRCodeSVG value={url} level="L" marginSize={3} title={t('overlay.code', { url })} />
    </div>
  );
});

export function QrPanel({ url }: { url: string }): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const caption = t('overlay.scan');
  useFittedText(panel, 0.5, caption);
  return (
    <div ref={panel} className="ov-panel ov-qr">
      <QrCode url={url} />
      <span className="ov-qr-caption" data-fit>
        {caption}
      </span>
    </div>
  );
}
