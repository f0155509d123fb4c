import { Box, Button, Circle, Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { formatStars } from '#shared/money';
import { Panel } from '../../ui/panel';
import { TiersDialog } from './tiers-dialog';

export function TiersPanel({ state: { design, settings } }: { state: OverlayState }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const tiers = design.tiers.toSorted((a, b) => a.minStars - b.minStars);
  return (
    <Panel
      title="Tiers"
      actions={
        <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
          Edit tiers
        </Button>
      }
    >
      <Stack as="ul" gap="3">
        {tiers.map(({ name, minStars, color, durationMs, playsVideo }) => (
          <Flex as="li" key={minStars} align="center" gap="3">
            <Circle size="7" borderWidth="1px" style={{ background: color }} />
            <Box minW="0">
              <Text fontWeight="semibold" truncate>
                {name}
              </Text>
              <Text color="fg.muted" textStyle="sm">
                From {formatStars(minStars)}, {(durationMs ?? settings.notificationDuration) / 1000}{' '}
                s, {playsVideo ? 'with video' : 'no video'}
              </Text>
            </Box>
          </Flex>
        ))}
      </Stack>
      {isEditing && (
        <TiersDialog
          tiers={tiers}
          defaultDurationMs={settings.notificationDuration}
          onClose={() => setEditing(false)}
        />
      )}
    </Panel>
  );
}
