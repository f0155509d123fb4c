import { Button, Text } from '@chakra-ui/react';
import { Play, Square } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Dialog } from '../../ui/dialog';
import { FormError, Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { useLiveState } from '../running-show/use-live-state';
import { LivePreview } from './live-preview';
import { useTestAudience } from './use-test-audience';

/** Starts the audience once there is a picture to see it in. One that plays already plays on. */
export default function AudienceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const live = useLiveState();
  const { isPlaying, isPending, error, set } = useTestAudience();
  const hasPicture = live.data !== undefined;
  const start = useEffectEvent(() => set(true));
  useEffect(() => void (hasPicture && start()), [hasPicture]);

  const offersStop = isPlaying || (isPending && !error);
  const footer = (
    <>
      <Text flex="1 1 20rem" textStyle="sm" color="fg.muted">
        Every connected overlay plays this too, with sound. No star is sent, so no score moves.
      </Text>
      <Button variant={offersStop ? 'outline' : 'solid'} onClick={() => set(!offersStop)}>
        {offersStop ? <Square /> : <Play />}
        {offersStop ? 'Stop' : 'Play again'}
      </Button>
    </>
  );
  return (
    <Dialog title="Test audience" size="xl" footer={footer} onClose={onClose}>
      <FormError error={error} fallback="Failed to reach the test audience" />
      <Loaded query={live} failure="Failed to load the overlay">
        {(state) => (
          <>
            {state.controls.paused && (
              <Notice status="warning">Alerts are paused. Resume them in the Control room.</Notice>
            )}
            {state.guests.length < 2 && (
              <Notice status="info">With two guests on air, it also plays a round.</Notice>
            )}
            <LivePreview state={state} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
