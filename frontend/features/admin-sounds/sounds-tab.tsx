import { SimpleGrid, Stack, StackSeparator } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { LOAD_FAILURE } from '../../flows/settings/settings-texts';
import { useOverlaySettings } from '../../flows/settings/use-overlay-settings';
import { useSounds } from '../../flows/settings/use-sounds';
import { AlertSettings } from './alert-settings';
import { ChimeSwitch } from './chime-switch';
import { SoundPanel } from './sound-panel';
import { SpeechSettings } from './speech-settings';
import { TierMediaList } from './tier-media-list';
import { VideoPanel } from './video-panel';

export function SoundsTab(): ReactNode {
  const settings = useOverlaySettings();
  const sounds = useSounds();
  const isMuted = settings.data?.soundsMuted ?? false;
  return (
    <SimpleGrid columns={{ base: 1, lg: 2 }} gap="5" alignItems="start">
      <Stack gap="5" minW="0">
        <SoundPanel isMuted={isMuted} />
        <Panel title="Notification Settings">
          <Loaded query={settings} failure={LOAD_FAILURE}>
            {(saved) => <AlertSettings saved={saved} />}
          </Loaded>
        </Panel>
        <Panel title="Tiers" description="Give larger gifts a sound and a picture of their own.">
          <Loaded query={sounds} failure="Failed to load the tiers">
            {({ tiers, chime }) => (
              <Stack gap="5" separator={<StackSeparator />}>
                <TierMediaList tiers={tiers} isMuted={isMuted} />
                <ChimeSwitch saved={chime} isMuted={isMuted} />
              </Stack>
            )}
          </Loaded>
        </Panel>
      </Stack>
      <Stack gap="5" minW="0">
        <VideoPanel />
        <Panel title="Speech" description="Amazon Polly reads messages out on the overlay.">
          <Loaded query={sounds} failure="Failed to load the speech settings">
            {(saved) => <SpeechSettings sounds={saved} />}
          </Loaded>
        </Panel>
      </Stack>
    </SimpleGrid>
  );
}
