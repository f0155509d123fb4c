import { useBreakpointValue } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { useSocketEvent } from '../../api/socket';
import { emptyAir } from '../../overlay/queue/air';
import { AlertQueue } from '../../overlay/queue/alert-queue';
import { browserClock } from '../../overlay/queue/clock';
import { PlayedAlerts } from '../../overlay/queue/played-alerts';
import { Stage } from '../../overlay/stage/stage';
import { Frame, frameShapes } from '../../ui/video-frame';

/**
 * The overlay from now on, without sound or video. It is no source: it reports nothing, so the
 * control room's light and a tipper's "aired" still speak of the stream alone.
 */
export function LivePreview({ state }: { state: OverlayState }): ReactNode {
  const shape = useBreakpointValue({ base: 'portrait', md: 'wide' } as const, { ssr: false });
  const { controls } = state;
  const { tiers } = state.design;
  const defaultDurationMs = state.settings.notificationDuration;
  const [air, setAir] = useState(emptyAir);
  const [queue] = useState(() => {
    const rules = { controls, pace: { tiers, defaultDurationMs } };
    const made: AlertQueue = new AlertQueue(browserClock, new PlayedAlerts(), rules, () =>
      setAir(made.air),
    );
    return made;
  });
  useEffect(() => {
    queue.follow({ controls, pace: { tiers, defaultDurationMs } });
    return () => queue.stop();
  }, [queue, controls, tiers, defaultDurationMs]);
  useSocketEvent('alerts', ({ alerts }) => queue.receive(alerts));
  useSocketEvent('alerts_masked', ({ alerts }) => queue.revise(alerts));

  return (
    <Frame ratio={frameShapes[shape ?? 'wide'].ratio}>
      <Stage state={state} air={air} />
    </Frame>
  );
}
