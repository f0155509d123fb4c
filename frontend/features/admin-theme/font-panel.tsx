import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { UPLOADED_FONT, UploadedFont } from '../../overlay/stage/stage-look';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { showSounds, useSounds } from '../../flows/settings/use-sounds';
import { Uploader } from '../../flows/uploads/uploader';

async function keepFont(uploadId: string): Promise<void> {
  showSounds(await api('PUT /api/admin/overlay/font', { body: { uploadId } }));
  toast.success('The overlay now uses this font');
}

export function FontPanel(): ReactNode {
  const query = useSounds();
  const removal = useAction('PUT /api/admin/overlay/font', {
    onSuccess: showSounds,
    onError: (error) => toast.error(error, 'Failed to remove the font'),
  });

  return (
    <Panel
      title="Overlay Font"
      description="Your own typeface on the stream. Letters that it lacks come from the theme's font."
    >
      <Stack gap="4">
        <Loaded query={query} failure="Failed to load the overlay's font">
          {({ font }) =>
            font && (
              <Flex align="center" gap="3" p="3" bg="bg.subtle" borderWidth="1px" rounded="l2">
                <UploadedFont url={font.url} />
                <Box flex="1" minW="0">
                  <Text textStyle="2xl" fontWeight="bold" truncate fontFamily={UPLOADED_FONT}>
                    Tonight’s goal: 12,345
                  </Text>
                  <Text color="fg.muted" textStyle="xs" truncate>
                    {font.fileName}
                  </Text>
                </Box>
                <Button
                  size="sm"
                  variant="ghost"
                  colorPalette="red"
                  onClick={() => void removal.run({ body: { uploadId: null } })}
                >
                  Remove font
                </Button>
              </Flex>
            )
          }
        </Loaded>
        <Uploader
          kind="font"
          label="Upload Font"
          hint="WOFF2, WOFF, TTF or OTF, up to 10MB. Its licence must allow use on the web."
          failure="Failed to upload the font"
          keep={keepFont}
        />
      </Stack>
    </Panel>
  );
}
