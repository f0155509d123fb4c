import { useState, type ReactNode } from 'react';
import { initialOf } from '../../ui/initial';

interface PortraitProps {
  name: string;
  avatarUrl: string | null;
}

export function Portrait({ name, avatarUrl }: PortraitProps): ReactNode {
  return (
    <span className="tip-portrait" aria-hidden>
      {initialOf(name)}
      {avatarUrl && <Picture src={avatarUrl} loading="lazy" />}
    </span>
  );
}

/** Decoration from any host, which leaves its box empty if it is broken. */
export function Picture({ src, loading }: { src: string; loading?: 'lazy' }): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  return (
    src !== brokenSrc && (
      <img
        src={src}
        alt=""
        loading={loading}
        referrerPolicy="no-referrer"
        onError={() => setBrokenSrc(src)}
      />
    )
  );
}
