import { Box, Button, Flex, type ButtonProps } from '@chakra-ui/react';
import { Eye, Play, Square } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { passFocusOn } from '../../ui/pass-focus';
import { toast } from '../../ui/toast';
import { useTestAudience } from './use-test-audience';

// It carries the whole stage.
const AudienceDialog = lazy(() => import('./audience-dialog'));

/** One press plays the scripted audience, and shows the overlay while it does. */
export function AudienceButtons(button: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { isPlaying, set } = useTestAudience((error) =>
    toast.error(error, 'Failed to stop the test audience'),
  );
  return (
    <Flex gap="2" wrap="wrap">
      <Button {...button} onClick={() => setOpen(true)}>
        {isPlaying ? <Eye /> : <Play />}
        {isPlaying ? 'Watch the test audience' : 'Play a test audience'}
      </Button>
      {isPlaying && (
        // With no neighbour, the focus passes over Play, where a second Enter would start it again.
        <Box display="contents">
          <Button {...button} ref={passFocusOn} onClick={() => set(false)}>
            <Square /> Stop
          </Button>
        </Box>
      )}
      <Suspense>{isOpen && <AudienceDialog onClose={() => setOpen(false)} />}</Suspense>
    </Flex>
  );
}
