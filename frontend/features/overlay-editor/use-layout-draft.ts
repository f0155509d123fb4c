import { useRef, useState } from 'react';
import { changedFields } from '#shared/changed-fields';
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

function namesOfChanged(before: Layout, after: Layout): string[] {
  const differing = [
    changedFields(before.boxes, after.boxes),
    changedFields(after.boxes, before.boxes),
  ];
  return Object.keys(Object.assign({}, ...differing) as object);
}

/** Shows changes at once and saves them one at a time, so that the last one made is the one kept. */
export function useLayoutDraft(saved: Layout): LayoutDraft {
  const [draft, setDraft] = useState<Layout>();
  const dragged = useRef<Layout>(undefined);
  // What the draft grew from. Saving only the difference keeps the boxes that others have moved.
  const origin = useRef(saved);
  const line = useRef<{ next?: Layout; busy: boolean }>({ busy: false });
  const put = useAction('PUT /api/admin/overlay/layout', {
    refreshes: ['GET /api/overlay/state'],
    onSuccess: (reply) => updateCached('GET /api/overlay/state', (held) => ({ ...held, ...reply })),
    onError: (error) => toast.error(error, 'Failed to save the layout'),
  });

  function show(layout: Layout): void {
    if (!draft) origin.current = saved;
    setDraft(layout);
  }

  async function save(layout: Layout): Promise<void> {
    show(layout);
    line.current.next = layout;
    if (line.current.busy) return;
    line.current.busy = true;
    while (line.current.next) {
      const body = line.current.next;
      line.current.next = undefined;
      const changed = namesOfChanged(origin.current, body);
      if (await put.run({ body: { ...body, changed } })) origin.current = body;
      setDraft((shown) => (shown === body ? undefined : shown));
    }
    line.current.busy = false;
  }

  function preview(layout: Layout): void {
    dragged.current = layout;
    show(layout);
  }

  function release(): void {
    if (dragged.current) void save(dragged.current);
    dragged.current = undefined;
  }

  return { layout: draft ?? saved, isSaved: !draft, preview, release, save };
}
