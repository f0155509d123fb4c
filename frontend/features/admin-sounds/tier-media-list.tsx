import { Box, Button, Circle, Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Sounds } from '#shared/contracts/sounds';
import { formatStars } from '#shared/money';
import { TierMediaDialog } from './tier-media-dialog';

type Tiers = Sounds['tiers'];

function summaryOf({ sound, video, imageUrl, playsVideo }: Tiers[number]): string {
  const general = playsVideo ? 'general video' : 'no video';
  const picture = video?.fileName ?? (imageUrl ? 'own image' : general);
  return `${sound?.fileName ?? 'General sound'}, ${picture}`;
}

export function TierMediaList({ tiers, isMuted }: { tiers: Tiers; isMuted: boolean }): ReactNode {
  const [openStars, setOpenStars] = useState<number>();
  const open = tiers.find(({ minStars }) => minStars === openStars);
  return (
    <>
      <Stack as="ul" gap="3">
        {tiers.map((tier) => (
          <Flex as="li" key={tier.minStars} align="center" gap="3">
            <Circle size="7" borderWidth="1px" style={{ background: tier.color }} />
            <Box flex="1" minW="0">
              <Text overflowWrap="anywhere">
                <b>{tier.name}</b>, from {formatStars(tier.minStars)}
              </Text>
              <Text color="fg.muted" textStyle="sm" lineClamp="3" overflowWrap="anywhere">
                {summaryOf(tier)}
              </Text>
            </Box>
            <Button
              size="sm"
              variant="outline"
              aria-label={`Change ${tier.name}`}
              onClick={() => setOpenStars(tier.minStars)}
            >
              Change
            </Button>
          </Flex>
        ))}
      </Stack>
      {open && (
        <TierMediaDialog tier={open} isMuted={isMuted} onClose={() => setOpenStars(undefined)} />
      )}
    </>
  );
}
