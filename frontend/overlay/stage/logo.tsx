import { useState, type ReactElement } from 'react';
import './panels.css';

export function Logo({ url }: { url: string }): ReactElement | null {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (url === brokenUrl) return null;
  return (
    <img
      className="ov-logo"
      src={url}
      alt=""
      referrerPolicy="no-referrer"
      onError={() => setBrokenUrl(url)}
    />
  );
}
