import { Stack } from '@chakra-ui/react';
import { Music } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { refresh, updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { Uploader } from '../../flows/uploads/uploader';
import { MediaCard, mediaFreshness } from './media-card';
import { PlayButton, SOUND_LOAD_FAILURE } from './play-button';

async function keepSound(uploadId: string): Promise<void> {
  await api('POST /api/notification-sounds', { body: { uploadId } });
  await refresh('GET /api/notification-sounds');
  toast.success('Notification sound uploaded successfully!');
}

export function SoundPanel({ isMuted }: { isMuted: boolean }): ReactNode {
  const query = useApi('GET /api/notification-sounds', {}, mediaFreshness);
  useSocketEvent('overlay_updated', ({ soundId }) => {
    if (soundId !== (query.data?.sound?.id ?? null)) void query.refetch();
  });
  const removal = useAction('DELETE /api/notification-sounds', {
    onSuccess() {
      updateCached('GET /api/notification-sounds', () => ({ sound: null }));
      toast.success('Notification sound deleted successfully');
    },
  });

  return (
    <Panel
      title="Notification Sound"
      description="It plays with each alert whose tier has no sound of its own."
    >
      <Stack gap="4">
        <Loaded query={query} failure={SOUND_LOAD_FAILURE}>
          {({ sound }) =>
            sound ? (
              <>
                <MediaCard
                  noun="Sound"
                  media={sound}
                  removal={removal}
                  onDelete={() => void removal.run()}
                >
                  <PlayButton key={sound.url} url={sound.url} isMuted={isMuted} />
                </MediaCard>
                {sound.warning && <Notice status="warning">{sound.warning}</Notice>}
              </>
            ) : (
              <Empty icon={<Music />} title="No sound uploaded" />
            )
          }
        </Loaded>
        <Uploader
          kind="sound"
          label="Upload Sound"
          hint="MP3, WAV, OGG or M4A, up to 5MB."
          failure="Failed to upload sound"
          keep={keepSound}
        />
      </Stack>
    </Panel>
  );
}
