import {
  Box,
  Flex,
  SimpleGrid,
  type BoxProps,
  type FlexProps,
  type SimpleGridProps,
} from '@chakra-ui/react';
import type { ReactNode } from 'react';

export interface Figure {
  label: string;
  value: ReactNode;
  note?: ReactNode;
}

/** A page's headline numbers, side by side. */
export function FigureTiles({
  figures,
  ...grid
}: { figures: Figure[] } & SimpleGridProps): ReactNode {
  return (
    <SimpleGrid
      as="dl"
      columns={{ base: 2, lg: figures.length }}
      gap={{ base: '3', md: '4' }}
      {...grid}
    >
      {figures.map(({ label, value, note }) => (
        <Box key={label} layerStyle="panel" p={{ base: '4', md: '5' }} minW="0">
          <Box as="dt" color="fg.muted" textStyle="sm" fontWeight="semibold">
            {label}
          </Box>
          <Box
            as="dd"
            textStyle={{ base: 'xl', md: '3xl' }}
            fontWeight="extrabold"
            fontVariantNumeric="tabular-nums"
            wordBreak="break-word"
            mt="1"
          >
            {value}
          </Box>
          {note && (
            <Box as="dd" color="fg.muted" textStyle="xs" mt="1">
              {note}
            </Box>
          )}
        </Box>
      ))}
    </SimpleGrid>
  );
}

/** Lines as on a receipt, with a `total` set apart below them. */
export function FigureLines({
  figures,
  total,
  ...box
}: { figures: Figure[]; total?: Figure } & BoxProps): ReactNode {
  const line = ({ label, value, note }: Figure, key: number, emphasis?: FlexProps): ReactNode => (
    <Flex key={key} justify="space-between" align="baseline" gap="4" py="2" {...emphasis}>
      <Box as="dt">
        {label}
        {note && (
          <Box color="fg.muted" textStyle="xs" fontWeight="normal">
            {note}
          </Box>
        )}
      </Box>
      <Box as="dd" flexShrink="0" fontWeight="semibold" fontVariantNumeric="tabular-nums">
        {value}
      </Box>
    </Flex>
  );
  return (
    <Box as="dl" textStyle="sm" {...box}>
      {figures.map((figure, at) => line(figure, at))}
      {total &&
        line(total, figures.length, {
          borderTopWidth: '1px',
          mt: '1',
          pt: '3',
          textStyle: 'lg',
          fontWeight: 'bold',
        })}
    </Box>
  );
}
