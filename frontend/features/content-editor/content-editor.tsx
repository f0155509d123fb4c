import { useEffect, useState, type ReactNode } from 'react';
import type { Content } from '#shared/contracts/appearance';
import { defaultContent } from '#shared/defaults';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { ContentDraftContext, type ContentDraft } from '../../flows/site-text/content-draft';
import { toast } from '../../ui/toast';
import { EditToolbar } from './edit-toolbar';

/** Only the fields that were touched are sent, so two admins can edit different ones at once. */
type Changes = { [Section in keyof Content]?: Partial<Content[Section]> };

/** Holds an admin's unsaved page text across pages, and shows them the toolbar that saves it. */
export function ContentEditor({ children }: { children: ReactNode }): ReactNode {
  const isAdmin = useMe()?.isAdmin;
  const saved = usePublicShow({ live: false }).data?.content ?? defaultContent;
  const [isEditing, setEditing] = useState(false);
  const [changes, setChanges] = useState<Changes>({});

  const content = {
    hero: { ...saved.hero, ...changes.hero },
    about: { ...saved.about, ...changes.about },
  };
  const hasChanges =
    JSON.stringify(content) !== JSON.stringify({ hero: saved.hero, about: saved.about });

  const save = useAction('POST /api/content', {
    refreshes: ['GET /api/content'],
    onSuccess(reply, { body }) {
      updateCached('GET /api/public/show', (show) => ({ ...show, content: reply.content }));
      // What was typed while the call was out stays unsaved.
      setChanges((latest) => (latest === body ? {} : latest));
      toast.success('Content saved successfully');
    },
    onError: (error) => toast.error(error, 'Failed to save content'),
  });

  useEffect(() => {
    if (!hasChanges) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasChanges]);

  const draft: ContentDraft = {
    content,
    isEditing,
    hasChanges,
    setEditing,
    edit: (section, field, text) =>
      setChanges((held) => ({ ...held, [section]: { ...held[section], [field]: text } })),
  };

  return (
    <ContentDraftContext value={isAdmin ? draft : undefined}>
      {children}
      {isAdmin && (
        <EditToolbar
          draft={draft}
          isSaving={save.isPending}
          onSave={() =>
            hasChanges ? void save.run({ body: changes }) : toast.info('No changes to save')
          }
          onDiscard={() => setChanges({})}
        />
      )}
    </ContentDraftContext>
  );
}
