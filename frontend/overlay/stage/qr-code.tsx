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

/** For whoever watches on the phone that would have to scan it. */
export function QrWithAddress({ url }: { url: string }): ReactElement {
  const { host, pathname } = new URL(url);
  const text = useRef<HTMLDivElement>(null);
  useFittedText(text, 0.3, url, 'width');
  return (
    <div className="ov-panel ov-qr-address">
      <QrCode url={url} />
      <div ref={text} className="ov-address">
        <span className="ov-address-caption">{t('overlay.scan')}</span>
        <span data-address>
          <span className="ov-line" data-fit>
            {host}
          </span>
          <span className="ov-line" data-fit>
            {pathname}
          </span>
        </span>
      </div>
    </div>
  );
}
