import { Badge, Box, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Theme } from '#shared/contracts/appearance';
import { Avatar } from '../../ui/avatar';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { ThemeScope } from '../../ui/theme/theme-scope';

const labelStates = {
  Label: 'fg.muted',
  Hover: 'fg.hover',
  Active: 'fg.active',
  Disabled: 'fg.disabled',
};

export function ThemePreview({ theme }: { theme: Theme }): ReactNode {
  return (
    <Panel title="Live Preview" position={{ lg: 'sticky' }} top="20">
      <ThemeScope
        role="img"
        aria-label="A sample page in this theme"
        theme={theme}
        p="4"
        borderWidth="1px"
        borderRadius="xl"
      >
        <Stack inert gap="3">
          <Box layerStyle="stage" borderRadius="l3" p="4">
            <Text textStyle="xs" fontWeight="semibold" letterSpacing="wider">
              AVAILABLE STARS
            </Text>
            <StarCount stars={1_250} textStyle="3xl" fontWeight="extrabold" />
          </Box>
          <Heading as="p" size="md">
            Current Live Guests
          </Heading>
          <Stack layerStyle="panel" p="4" gap="4">
            <Flex gap="3" align="center">
              <Avatar name="Sample guest" />
              <Box flex="1">
                <Text fontWeight="semibold">Sample guest</Text>
                <Badge colorPalette="accent">Live Now</Badge>
              </Box>
              <StarCount stars={480} />
            </Flex>
            <Flex columnGap="4" wrap="wrap" textStyle="sm" fontWeight="semibold">
              {Object.entries(labelStates).map(([state, color]) => (
                <Text key={state} color={color}>
                  {state}
                </Text>
              ))}
            </Flex>
            <Flex gap="2" wrap="wrap">
              <Button>Support</Button>
              <Button colorPalette="accent">Buy Stars</Button>
              <Button variant="outline">Cancel</Button>
            </Flex>
          </Stack>
        </Stack>
      </ThemeScope>
    </Panel>
  );
}
