import { Box, Grid } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';

/** Labelled values. One that is undefined is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <Grid as="dl" templateColumns="6.5rem minmax(0, 1fr)" gap="2" textStyle="sm">
      {Object.entries(facts).map(
        ([label, value]) =>
          value !== undefined && (
            <Fragment key={label}>
              <Box as="dt" color="fg.muted">
                {label}
              </Box>
              <Box as="dd" overflow="hidden" overflowWrap="anywhere" whiteSpace="pre-line">
                {value}
              </Box>
            </Fragment>
          ),
      )}
    </Grid>
  );
}
