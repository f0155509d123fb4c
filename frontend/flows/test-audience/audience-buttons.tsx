import { Button, Flex, type ButtonProps } from '@chakra-ui/react';
import { Eye, Play, Square } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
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
        <Button {...button} onClick={() => set(false)}>
          <Square /> Stop
        </Button>
      )}
      <Suspense>{isOpen && <AudienceDialog onClose={() => setOpen(false)} />}</Suspense>
    </Flex>
  );
}
