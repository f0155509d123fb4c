import { Button } from '@chakra-ui/react';
import { Speech } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { VoiceKind } from '#shared/speech';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';

/** Plays on this page, and not on air. */
export function HearVoiceButton({ voice }: { voice: VoiceKind }): ReactNode {
  const player = useRef<HTMLAudioElement>(null);
  const sample = useAction('POST /api/admin/sounds/sample', {
    refreshes: ['GET /api/admin/sounds'],
    onSuccess({ url }) {
      if (!player.current) return;
      player.current.src = url;
      player.current.play().catch(({ name }: DOMException) => {
        if (name !== 'AbortError') toast.error('Error playing sound. Please try again.');
      });
    },
    onError: (error) => toast.error(error, 'Failed to read the sample'),
  });
  return (
    <>
      <Button
        variant="outline"
        aria-disabled={sample.isPending}
        onClick={() => void sample.run({ body: { voice } })}
      >
        <Speech /> Hear this voice
      </Button>
      <audio ref={player} />
    </>
  );
}
