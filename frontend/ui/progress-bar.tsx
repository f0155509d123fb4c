import { Flex, Progress } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function ProgressBar({ label, fraction }: { label: string; fraction: number }): ReactNode {
  return (
    <Progress.Root
      w="full"
      size="sm"
      shape="full"
      variant="subtle"
      value={Math.min(100, Math.floor(fraction * 100))}
      translations={{ value: () => label }}
    >
      <Flex justify="space-between" gap="3" mb="1.5">
        <Progress.Label overflowWrap="anywhere">{label}</Progress.Label>
        <Progress.ValueText fontVariantNumeric="tabular-nums" aria-live="off">
          {Math.min(100, Math.floor(fraction * 100))}%
        </Progress.ValueText>
      </Flex>
      <Progress.Track>
        <Progress.Range bg="colorPalette.solid" />
      </Progress.Track>
    </Progress.Root>
  );
}
