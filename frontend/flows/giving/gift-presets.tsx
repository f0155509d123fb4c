import { Box, Button, Grid, Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { tierOf } from '#shared/tiers';
import { overlayText } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { presetStars } from '../gift-terms/presets';

interface GiftPresetsProps {
  show: PublicShow;
  stars: number;
  onChoose: (stars: number) => void;
}

/** The tip page's presets as stars, each with the tier that it buys. */
export function GiftPresets({ show, stars, onChoose }: GiftPresetsProps): ReactNode {
  const presets = presetStars(show);
  return (
    <Grid gap="2" templateColumns={`repeat(${presets.length > 4 ? 3 : 4}, minmax(0, 1fr))`}>
      {presets.map((preset) => {
        const { name, color } = tierOf(preset, show.tiers);
        return (
          <Button
            key={preset}
            flexDirection="column"
            gap="0.5"
            h="auto"
            px="1"
            py="1.5"
            variant={preset === stars ? 'surface' : 'outline'}
            aria-pressed={preset === stars}
            onClick={() => onChoose(preset)}
          >
            {countText(preset)}{' '}
            {!show.late && (
              <>
                <Span textStyle="2xs" fontWeight="medium" maxW="full" truncate>
                  {overlayText(name)}
                </Span>
                <Box as="span" w="6" h="3px" borderRadius="full" style={{ background: color }} />
              </>
            )}
          </Button>
        );
      })}
    </Grid>
  );
}
