import { Box } from '@chakra-ui/react';
import type { ReactNode, Ref } from 'react';

export const frameShapes = {
  wide: { label: '16:9', ratio: 16 / 9 },
  portrait: { label: '9:16', ratio: 9 / 16 },
  classic: { label: '4:3', ratio: 4 / 3 },
};

interface FrameProps {
  ratio: number;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** Stands in for the video: as large as fits the window in this shape. */
export function Frame({ ratio, ref, children }: FrameProps): ReactNode {
  return (
    <Box
      position="relative"
      w={`min(100%, max(72vh, 22rem) * ${ratio})`}
      mx="auto"
      aspectRatio={ratio}
      borderRadius="l1"
      bg="#3d4250"
      bgImage="radial-gradient(90% 90% at 50% 30%, #6b7385, transparent)"
    >
      <Box ref={ref} position="absolute" inset="0" data-frame>
        {children}
      </Box>
    </Box>
  );
}
