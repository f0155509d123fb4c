import { useRef, useState } from 'react';
import type { Layout } from '#shared/contracts/overlay';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';

interface LayoutDraft {
  layout: Layout;
  isSaved: boolean;
  /** Shows a layout here only, during a drag. */
  preview: (layout: Layout) => void;
  /** Saves what the drag previewed, if it moved anything. */
  release: () => void;
  save: (layout: Layout) => Promise<void>;
}

/** Shows changes at once and saves them one at a time, so that the last one made is the one kept. */
export function useLayoutDraft(saved: Layout): LayoutDraft {
  const [draft, setDraft] = useState<Layout>();
  const dragged = useRef<Layout>(undefined);
  const line = useRef<{ next?: Layout; busy: boolean }>({ busy: false });
  const put = useAction('PUT /api/admin/overlay/layout', {
    refreshes: ['GET /api/overlay/state'],
    onSuccess: (reply) => updateCached('GET /api/overlay/state', (held) => ({ ...held, ...reply })),
    onError: (error) => toast.error(error, 'Failed to save the layout'),
  });

  async function save(layout: Layout): Promise<void> {
    setDraft(layout);
    line.current.next = layout;
    if (line.current.busy) return;
    line.current.busy = true;
    while (line.current.next) {
      const body = line.current.next;
      line.current.next = undefined;
      await put.run({ body });
      setDraft((shown) => (shown === body ? undefined : shown));
    }
    line.current.busy = false;
  }

  function preview(layout: Layout): void {
    dragged.current = layout;
    setDraft(layout);
  }

  function release(): void {
    if (dragged.current) void save(dragged.current);
    dragged.current = undefined;
  }

  return { layout: draft ?? saved, isSaved: !draft, preview, release, save };
}
