import { Circle, Flex, Stack, Text } from '@chakra-ui/react';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Report } from '#shared/contracts/shows';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';

export function SupportersPanel({
  supporters,
}: {
  supporters: Report['topSupporters'];
}): ReactNode {
  return (
    <Panel title="Top supporters" description="Anonymous gifts count toward no name.">
      {supporters.length === 0 ? (
        <Empty icon={<Heart />} title="No named gifts in this show" />
      ) : (
        <Stack as="ol" gap="2.5" textStyle="sm">
          {supporters.map(({ name, stars }, place) => (
            <Flex as="li" key={place} align="center" gap="3">
              <Circle
                aria-hidden
                size="6"
                textStyle="xs"
                fontWeight="bold"
                colorPalette={place === 0 ? 'gold' : 'gray'}
                bg="colorPalette.subtle"
                color="colorPalette.fg"
              >
                {place + 1}
              </Circle>
              <Text flex="1" fontWeight="medium" overflow="hidden" wordBreak="break-word">
                <bdi>{name}</bdi>
              </Text>
              <StarCount stars={stars} />
            </Flex>
          ))}
        </Stack>
      )}
    </Panel>
  );
}
