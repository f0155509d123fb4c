import { Button, SimpleGrid, type ButtonProps } from '@chakra-ui/react';
import { MonitorX, Pause, Play, SkipForward, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AirAction } from '#shared/contracts/monitor';
import type { Controls } from '#shared/contracts/overlay';
import { updateCached } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';
import { singleClick } from './single-click';

const engaged: ButtonProps = { variant: 'solid', colorPalette: 'orange' };

function takeControls({ controls }: { controls: Controls }): void {
  updateCached('GET /api/monitor/air', (air) =>
    controls.version > air.controls.version ? { ...air, controls } : air,
  );
}

interface AirButtonsProps {
  controls: Controls;
  /** Skip names the alert that the moderator sees, so a late press cannot end the next one. */
  onAirSeq: number | undefined;
}

export function AirButtons({ controls: { paused, muted }, onAirSeq }: AirButtonsProps): ReactNode {
  useSocketEvent('controls_updated', takeControls);
  const control = useAction('POST /api/monitor/air/{action}', {
    onSuccess: takeControls,
    onError: (error) => toast.error(error, 'The overlay did not get that. Press it again.'),
  });

  const key = (action: AirAction, icon: ReactNode, label: string, look?: ButtonProps | false) => (
    <Button
      variant="outline"
      colorPalette="gray"
      size={{ base: 'md', sm: 'lg' }}
      h="auto"
      minH="14"
      px="2!"
      {...look}
      onClick={singleClick(() => control.run({ params: { action }, body: { seq: onAirSeq } }))}
    >
      {icon}
      {label}
    </Button>
  );

  return (
    <SimpleGrid columns={{ base: 2, md: 4, lg: 2 }} gap="2">
      {paused ? key('resume', <Play />, 'Resume', engaged) : key('pause', <Pause />, 'Pause')}
      {key('skip', <SkipForward />, 'Skip')}
      {muted ? key('unmute', <Volume2 />, 'Unmute', engaged) : key('mute', <VolumeX />, 'Mute')}
      {key('clear', <MonitorX />, 'Clear screen', { colorPalette: 'red' })}
    </SimpleGrid>
  );
}
