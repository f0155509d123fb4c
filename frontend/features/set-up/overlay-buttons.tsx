import { Button, useClipboard } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';

const small = { size: 'xs', variant: 'outline' } as const;

function useOverlayUrl(): string | undefined {
  return useApi('GET /api/admin/overlay').data?.url;
}

export function CopyAddressButton(): ReactNode {
  const url = useOverlayUrl();
  const { copy } = useClipboard({ value: url ?? '' });
  const note = useAction('PATCH /api/admin/set-up', { refreshes: ['GET /api/admin/set-up'] });

  function copyAddress(): void {
    copy();
    toast.success('Overlay address copied');
    void note.run({ body: { overlayCopied: true } });
  }

  return (
    <Button {...small} disabled={!url} onClick={copyAddress}>
      Copy address
    </Button>
  );
}

export function OpenOverlayButton(): ReactNode {
  const url = useOverlayUrl();
  if (!url) return null;

  const open = (): void => {
    // A new source starts at the present, and never moves the cursor of the copy in OBS.
    const preview = new URL(url);
    preview.searchParams.set('source', `tab-${Date.now().toString(36)}`);
    window.open(preview, '_blank', 'noreferrer');
  };
  return (
    <Button {...small} onClick={open}>
      Try in a new tab
    </Button>
  );
}

export function TestAlertButton({ isConnected }: { isConnected: boolean }): ReactNode {
  const send = useAction('POST /api/monitor/test-alert', {
    onSuccess: () =>
      isConnected
        ? toast.success('Test alert sent. Watch the overlay.')
        : toast.warning('Test alert sent, but no overlay is connected to play it.'),
    onError: (error) => toast.error(error, 'Failed to send the test alert'),
  });
  return (
    <Button {...small} aria-busy={send.isPending} onClick={() => void send.run({ body: {} })}>
      Send test alert
    </Button>
  );
}
