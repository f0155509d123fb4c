import { Box, Button, chakra, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Sounds, TierChanges } from '#shared/contracts/sounds';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { Dialog } from '../../ui/dialog';
import { FormError, Notice } from '../../ui/notice';
import { showSounds } from '../../flows/settings/use-sounds';
import { Uploader } from '../../flows/uploads/uploader';
import { PlayButton } from './play-button';

interface Props {
  tier: Sounds['tiers'][number];
  isMuted: boolean;
  onClose: () => void;
}

const preview = { w: 'full', h: '36', objectFit: 'contain', bg: 'stage', rounded: 'l2' } as const;

/** Each upload is in use as soon as it is checked. */
export function TierMediaDialog({ tier, isMuted, onClose }: Props): ReactNode {
  const { sound, video, imageUrl } = tier;
  const params = { minStars: String(tier.minStars) };
  const removal = useAction('PUT /api/admin/tiers/{minStars}/media', { onSuccess: showSounds });

  async function save(body: TierChanges): Promise<void> {
    showSounds(await api('PUT /api/admin/tiers/{minStars}/media', { params, body }));
  }

  async function keepImage(uploadId: string): Promise<void> {
    await save({ imageUrl: (await api('POST /api/images', { body: { uploadId } })).url });
  }

  const inUse = (name: string, noun: string, body: TierChanges, player?: ReactNode) => (
    <Flex align="center" gap="3" p="3" bg="bg.subtle" borderWidth="1px" borderRadius="l2">
      {player}
      <Box flex="1" minW="0" fontWeight="semibold" truncate title={name}>
        {name}
      </Box>
      <Button
        size="sm"
        variant="ghost"
        colorPalette="red"
        aria-label={`Remove the ${noun}`}
        onClick={() => void removal.run({ params, body })}
      >
        Remove
      </Button>
    </Flex>
  );

  return (
    <Dialog
      title={`Sound and picture for ${tier.name}`}
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      <Text color="fg.muted">Each change goes on air at once.</Text>
      <Stack gap="3">
        <Heading as="h3" size="sm">
          Sound
        </Heading>
        {sound &&
          inUse(
            sound.fileName,
            'sound',
            { soundUploadId: null },
            <PlayButton key={sound.id} url={sound.url} isMuted={isMuted} />,
          )}
        {sound?.warning && <Notice status="warning">{sound.warning}</Notice>}
        <Uploader
          kind="sound"
          label="Choose a sound"
          hint="MP3, WAV, OGG or M4A, up to 5MB."
          failure="Failed to upload sound"
          keep={(soundUploadId) => save({ soundUploadId })}
        />
      </Stack>
      <Stack gap="3">
        <Heading as="h3" size="sm">
          Video or image
        </Heading>
        {video?.warning && <Notice status="warning">{video.warning}</Notice>}
        {video && !video.warning && (
          <chakra.video controls aria-label="The tier's video" src={video.url} {...preview} />
        )}
        {video && inUse(video.fileName, 'video', { videoUploadId: null })}
        {imageUrl && <chakra.img src={imageUrl} alt="The tier's image" {...preview} />}
        {imageUrl && inUse('Image', 'image', { imageUrl: null })}
        <Uploader
          kind="video"
          label="Choose a video"
          hint="WebM or H.264 MP4, up to 50MB."
          failure="Failed to upload video"
          keep={(videoUploadId) => save({ videoUploadId })}
        />
        <Uploader
          kind="image"
          label="Choose an image"
          hint="PNG, JPEG, WebP or GIF. It stays animated up to 800 pixels and 2MB."
          failure="Failed to upload image"
          keep={keepImage}
        />
      </Stack>
      <FormError error={removal.error} fallback="Failed to remove the file" />
    </Dialog>
  );
}
