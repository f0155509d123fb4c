import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Scene } from '#shared/contracts/scenes';
import { DEFAULT_SCENE_ID } from '#shared/scenes';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { CopyField } from '../../ui/forms/copy-field';
import { ConfirmDialog } from '../../ui/dialog';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';

function silentCopyOf(address: string): string {
  const url = new URL(address);
  url.searchParams.set('source', 'silent');
  url.searchParams.set('muted', '1');
  return url.href;
}

function addressOf(scene: Scene, url: string): string {
  return scene.id === DEFAULT_SCENE_ID ? url : `${url}&scene=${scene.id}`;
}

export function AddressPanel({ scene }: { scene: Scene }): ReactNode {
  const address = useApi('GET /api/admin/overlay');
  const [isReplacing, setReplacing] = useState(false);
  const noteCopied = useAction('PATCH /api/admin/set-up', { refreshes: ['GET /api/admin/set-up'] });
  const replace = useAction('POST /api/admin/overlay/key', {
    onSuccess(reply) {
      updateCached('GET /api/admin/overlay', () => reply);
      setReplacing(false);
      toast.success('Key replaced. Paste the new address into OBS.');
    },
  });

  return (
    <Panel
      title="Address for OBS"
      description="Add a Browser source with this address, at the size of your canvas. Keep it private."
      actions={
        <Button size="sm" variant="outline" colorPalette="red" onClick={() => setReplacing(true)}>
          Replace key
        </Button>
      }
    >
      <Loaded query={address} failure="Failed to load the overlay address">
        {({ url }) => (
          <Stack gap="4">
            <CopyField
              label="Overlay address"
              value={addressOf(scene, url)}
              hint={scene.id !== DEFAULT_SCENE_ID && `Shows the scene ${scene.name}.`}
              onCopy={() => void noteCopied.run({ body: { overlayCopied: true } })}
            />
            <CopyField
              label="Silent copy"
              hint="For a second source, so that the sound does not play twice."
              value={silentCopyOf(addressOf(scene, url))}
            />
          </Stack>
        )}
      </Loaded>
      {isReplacing && (
        <ConfirmDialog
          danger
          title="Replace the overlay key?"
          submitLabel="Replace key"
          isPending={replace.isPending}
          error={replace.error}
          failure="Failed to replace the key"
          onSubmit={() => void replace.run()}
          onClose={() => setReplacing(false)}
        >
          <Text>Every source with the old address goes blank until it gets the new one.</Text>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
