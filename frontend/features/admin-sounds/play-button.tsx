import { IconButton } from '@chakra-ui/react';
import { Play, Square } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toast } from '../../ui/toast';

export const SOUND_LOAD_FAILURE = 'Failed to load sound. Please try again.';

interface PlayButtonProps {
  url: string;
  isMuted: boolean;
  noun?: string;
}

export function PlayButton({ url, isMuted, noun = 'Sound' }: PlayButtonProps): ReactNode {
  const player = useRef<HTMLAudioElement>(null);
  const [isPlaying, setPlaying] = useState(false);

  function play(audio: HTMLAudioElement): void {
    // Loading again starts from the top, and clears the error of an earlier try.
    audio.load();
    audio.play().catch(({ name }: DOMException) => {
      setPlaying(false);
      if (name === 'AbortError') return;
      toast.error(audio.error ? SOUND_LOAD_FAILURE : 'Error playing sound. Please try again.');
    });
  }

  function toggle(): void {
    if (isPlaying) player.current?.pause();
    else if (isMuted) toast.info('Sounds are currently muted. Unmute in Settings to play sounds.');
    else if (player.current) play(player.current);
  }

  return (
    <>
      <IconButton
        aria-label={`${isPlaying ? 'Stop' : 'Play'} ${noun}`}
        rounded="full"
        onClick={toggle}
      >
        {isPlaying ? <Square fill="currentColor" /> : <Play fill="currentColor" />}
      </IconButton>
      <audio
        ref={player}
        src={url}
        preload="none"
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
      />
    </>
  );
}
