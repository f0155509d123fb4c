import { memo, useState, type ReactElement } from 'react';
import { splitCharacters } from '#shared/text';

interface Props {
  name: string;
  url: string | null | undefined;
}

/** A guest's picture over their initial, which shows while it loads or if it is broken. */
export const Portrait = memo(function Portrait({ name, url }: Props): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  return (
    <span className="ov-portrait" aria-hidden>
      <span className="ov-initial" data-initial={splitCharacters(name)[0]?.toUpperCase()} />
      {url && url !== brokenUrl && (
        <img src={url} alt="" referrerPolicy="no-referrer" onError={() => setBrokenUrl(url)} />
      )}
    </span>
  );
});
