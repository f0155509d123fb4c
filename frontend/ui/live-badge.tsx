import { Badge, Circle } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function LiveBadge({ children }: { children: string }): ReactNode {
  return (
    <Badge colorPalette="red" gap="1.5">
      <Circle as="span" size="1.5" bg="currentColor" animation="pulse" />
      {children}
    </Badge>
  );
}
