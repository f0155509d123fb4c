import { Button, SimpleGrid, type ButtonProps } from '@chakra-ui/react';
import { MonitorX, Pause, Play, SkipForward, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AirAction } from '#shared/contracts/monitor';
import type { Controls } from '#shared/contracts/overlay';
import { useSocketEvent } from '../../api/socket';
import { singleClick } from './single-click';
import { takeControls, useAirControl } from './use-air-control';

const engaged: ButtonProps = { variant: 'solid', colorPalette: 'orange' };

interface AirButtonsProps {
  controls: Controls;
  /** The alert that the moderator sees, then those behind it. */
  line: number[];
}

export function AirButtons({ controls: { paused, muted }, line }: AirButtonsProps): ReactNode {
  useSocketEvent('controls_updated', takeControls);
  const { press, skip } = useAirControl();

  const key = (action: AirAction, icon: ReactNode, label: string, look?: ButtonProps | false) => (
    <Button
      variant="outline"
      colorPalette="gray"
      size={{ base: 'md', sm: 'lg' }}
      h="auto"
      minH="14"
      px="2!"
      onClick={singleClick(() => press(action))}
      {...look}
    >
      {icon}
      {label}
    </Button>
  );

  return (
    <SimpleGrid columns={{ base: 2, md: 4, lg: 2 }} gap="2">
      {paused ? key('resume', <Play />, 'Resume', engaged) : key('pause', <Pause />, 'Pause')}
      {key('skip', <SkipForward />, 'Skip', { onClick: () => skip(line) })}
      {muted ? key('unmute', <Volume2 />, 'Unmute', engaged) : key('mute', <VolumeX />, 'Mute')}
      {key('clear', <MonitorX />, 'Clear screen', { colorPalette: 'red' })}
    </SimpleGrid>
  );
}
