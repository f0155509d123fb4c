import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { LOAD_FAILURE } from '../../flows/settings/settings-texts';
import { useOverlaySettings } from '../../flows/settings/use-overlay-settings';
import { AlertSettings } from './alert-settings';
import { SoundPanel } from './sound-panel';
import { VideoPanel } from './video-panel';

export function SoundsTab(): ReactNode {
  const settings = useOverlaySettings();
  return (
    <SimpleGrid columns={{ base: 1, lg: 2 }} gap="5" alignItems="start">
      <Stack gap="5" minW="0">
        <SoundPanel isMuted={settings.data?.soundsMuted ?? false} />
        <Panel title="Notification Settings">
          <Loaded query={settings} failure={LOAD_FAILURE}>
            {(saved) => <AlertSettings saved={saved} />}
          </Loaded>
        </Panel>
      </Stack>
      <VideoPanel />
    </SimpleGrid>
  );
}
