import { Box, Flex, FormatByte, IconButton, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Media } from '#shared/contracts/media';
import { formatDateTime } from '../../ui/dates';
import { ConfirmDialog } from '../../ui/dialog';

/** A file's address lasts an hour. Each fetch brings a new one, which would restart a player. */
export const mediaFreshness = { staleTime: 30 * 60_000, refetchInterval: 30 * 60_000 };

interface MediaCardProps {
  media: Media;
  noun: 'Sound' | 'Video';
  removal: { isPending: boolean; error: unknown; clearError: () => void };
  onDelete: () => void;
  children?: ReactNode;
}

/** The file in use, and the way to delete it. */
export function MediaCard({ media, noun, removal, onDelete, children }: MediaCardProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const fileName = media.originalName || media.fileName;
  return (
    <Flex align="center" gap="3" p="3" bg="bg.subtle" borderWidth="1px" borderRadius="l2">
      {children}
      <Box flex="1" minW="0">
        <Text fontWeight="semibold" truncate title={fileName}>
          {fileName}
        </Text>
        <Text color="fg.muted" textStyle="xs">
          {media.mimeType} · <FormatByte value={media.size} unitSystem="binary" /> · Uploaded{' '}
          {formatDateTime(media.uploadedAt)}
        </Text>
      </Box>
      <IconButton
        aria-label={`Delete ${noun}`}
        variant="ghost"
        colorPalette="red"
        onClick={() => setAsking(true)}
      >
        <Trash2 />
      </IconButton>
      {isAsking && (
        <ConfirmDialog
          danger
          title={`Delete ${noun}`}
          submitLabel="Delete"
          failure={`Failed to delete ${noun.toLowerCase()}`}
          isPending={removal.isPending}
          error={removal.error}
          onSubmit={onDelete}
          onClose={() => {
            setAsking(false);
            removal.clearError();
          }}
        >
          <Text overflowWrap="anywhere">
            Delete {fileName}? Alerts will show without it. This cannot be undone.
          </Text>
        </ConfirmDialog>
      )}
    </Flex>
  );
}
