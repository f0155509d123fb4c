import { Circle, Image, type CircleProps } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { initialOf } from './initial';

const sizesPx = { xs: 24, sm: 32, md: 40, lg: 56, xl: 80 };

interface AvatarProps extends Omit<CircleProps, 'size'> {
  name: string;
  src?: string | null;
  size?: keyof typeof sizesPx;
}

/** Decorative: put the name beside it. A broken link falls back to the initial. */
export function Avatar({ name, src, size = 'md', ...circle }: AvatarProps): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  return (
    <Circle
      aria-hidden
      size={`var(--avatar-size, ${sizesPx[size]}px)`}
      fontSize={`${sizesPx[size] * 0.42}px`}
      fontWeight="bold"
      bg="accent.muted"
      color="accent.fg"
      overflow="hidden"
      {...circle}
    >
      {src && src !== brokenSrc ? (
        <Image
          src={src}
          alt=""
          boxSize="full"
          referrerPolicy="no-referrer"
          onError={() => setBrokenSrc(src)}
        />
      ) : (
        initialOf(name)
      )}
    </Circle>
  );
}
