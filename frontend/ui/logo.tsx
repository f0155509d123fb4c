import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const SIZE_PX = 32;

/** The organization's logo, or a gold star. Free of Chakra, as the donate page shows it too. */
export function Logo({ src }: { src: string | null | undefined }): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  if (!src || src === brokenSrc) {
    return (
      <Star
        size={SIZE_PX}
        color="#fbbf24"
        fill="#fbbf24"
        style={{ flex: 'none', padding: 4, boxSizing: 'border-box' }}
        aria-hidden
      />
    );
  }
  return (
    <img
      src={src}
      alt=""
      referrerPolicy="no-referrer"
      style={{
        flex: 'none',
        // A wordmark gets the width that it needs, up to a third of a phone.
        minWidth: SIZE_PX,
        maxWidth: 'min(12rem, 33vw)',
        height: SIZE_PX,
        borderRadius: 6,
        objectFit: 'contain',
      }}
      onError={() => setBrokenSrc(src)}
    />
  );
}
