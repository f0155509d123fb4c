import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import chimeUrl from '../../base/chime.wav?url';
import { SavedSwitch } from '../../ui/forms/saved-switch';
import { toast } from '../../ui/toast';
import { useSaveSounds } from '../../flows/settings/use-sounds';
import { PlayButton } from './play-button';

export function ChimeSwitch({ saved, isMuted }: { saved: boolean; isMuted: boolean }): ReactNode {
  const save = useSaveSounds({
    onError: (error) => toast.error(error, 'Failed to save the chime'),
  });
  return (
    <Flex align="center" gap="3">
      <Box flex="1" minW="0">
        <SavedSwitch
          label="Built-in chime"
          hint="For alerts that have no other sound."
          saved={saved}
          save={(chime) => save.run({ body: { chime } })}
        />
      </Box>
      <PlayButton url={chimeUrl} isMuted={isMuted} noun="the chime" />
    </Flex>
  );
}
