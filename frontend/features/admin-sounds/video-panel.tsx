import { chakra, Stack } from '@chakra-ui/react';
import { Film } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Media } from '#shared/contracts/media';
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

const LOAD_FAILURE = 'Failed to load video';

async function keepVideo(uploadId: string): Promise<void> {
  await api('POST /api/videos', { body: { uploadId } });
  await refresh('GET /api/videos/active');
  toast.success('Overlay video uploaded successfully!');
}

function Player({ video }: { video: Media }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  if (video.warning) return <Notice status="warning">{video.warning}</Notice>;
  if (hasFailed) return <Notice status="error">{LOAD_FAILURE}</Notice>;
  return (
    <chakra.video
      controls
      playsInline
      preload="metadata"
      aria-label="The overlay video"
      src={video.url}
      onError={() => setFailed(true)}
      w="full"
      aspectRatio="16 / 9"
      bg="stage"
      borderRadius="l2"
    />
  );
}

export function VideoPanel(): ReactNode {
  const query = useApi('GET /api/videos/active', {}, mediaFreshness);
  useSocketEvent('overlay_updated', ({ videoId }) => {
    if (videoId !== query.data?.video?.id) void query.refetch();
  });
  const removal = useAction('DELETE /api/videos/{id}', {
    refreshes: ['GET /api/videos/active'],
    onSuccess() {
      updateCached('GET /api/videos/active', () => ({ video: null }));
      toast.success('Overlay video deleted successfully');
    },
  });

  return (
    <Panel
      title="Overlay Video"
      description="It plays with the alerts of each tier that asks for it."
    >
      <Stack gap="4">
        <Loaded query={query} failure={LOAD_FAILURE}>
          {({ video }) =>
            video ? (
              <>
                <Player key={video.url} video={video} />
                <MediaCard
                  noun="Video"
                  media={video}
                  removal={removal}
                  onDelete={() => void removal.run({ params: { id: video.id } })}
                />
              </>
            ) : (
              <Empty icon={<Film />} title="No video uploaded" />
            )
          }
        </Loaded>
        <Uploader
          kind="video"
          label="Upload Video"
          hint="MP4, WebM, MOV or AVI, up to 50MB. WebM keeps transparency."
          failure="Failed to upload video. Check console for details."
          keep={keepVideo}
        />
      </Stack>
    </Panel>
  );
}
