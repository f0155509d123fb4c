import { useState, type ReactNode } from 'react';
import { changedFields } from '#shared/changed-fields';
import type { Content } from '#shared/contracts/appearance';
import { defaultContent } from '#shared/defaults';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { ContentDraftContext, type ContentDraft } from '../../flows/site-text/content-draft';
import { useUnsavedForms } from '../../ui/forms/unsaved-forms';
import { toast } from '../../ui/toast';
import { EditToolbar } from './edit-toolbar';
import { LeaveGuard } from './leave-guard';

/** Only the fields that were touched are sent, so two admins can edit different ones at once. */
type Changes = { [Section in keyof Content]?: Partial<Content[Section]> };

function differences(from: Content, changes: Changes): Changes {
  const { hero = {}, about = {}, store = {}, stars = {} } = changes;
  return {
    hero: changedFields(from.hero, hero),
    about: changedFields(from.about, about),
    store: changedFields(from.store, store),
    stars: changedFields(from.stars, stars),
  };
}

/** Holds an admin's unsaved page text across pages, and shows them the toolbar that saves it. */
export function ContentEditor({ children }: { children: ReactNode }): ReactNode {
  const isAdmin = useMe()?.isAdmin;
  const saved = usePublicShow({ live: false }).data?.content ?? defaultContent;
  const [isEditing, setEditing] = useState(false);
  const [changes, setChanges] = useState<Changes>({});
  const forms = useUnsavedForms();

  const content = {
    hero: { ...saved.hero, ...changes.hero },
    about: { ...saved.about, ...changes.about },
    store: { ...saved.store, ...changes.store },
    stars: { ...saved.stars, ...changes.stars },
  };
  const hasChanges = JSON.stringify(content) !== JSON.stringify({ ...content, ...saved });

  const save = useAction('POST /api/content', {
    refreshes: ['GET /api/content'],
    onSuccess(reply) {
      updateCached('GET /api/public/show', (show) => ({ ...show, content: reply.content }));
      // What was typed while the call was out stays unsaved.
      setChanges((latest) => differences(content, latest));
      toast.success('Content saved successfully');
    },
    onError: (error) => toast.error(error, 'Failed to save content'),
  });

  /** The toolbar stands under every page, so its button saves whatever is seen to be unsaved. */
  function saveAll(): void {
    if (hasChanges) void save.run({ body: changes });
    else if (forms.length === 0) toast.info('No changes to save');
    for (const { element, label } of forms) {
      if (element.offsetParent) element.requestSubmit();
      else toast.warning(`Another tab of this page has unsaved changes. Press ${label} there.`);
    }
  }

  const draft: ContentDraft = {
    content,
    isEditing,
    hasChanges,
    setEditing,
    edit: (section, field, text) =>
      setChanges((held) =>
        differences(saved, { ...held, [section]: { ...held[section], [field]: text } }),
      ),
  };

  return (
    <ContentDraftContext value={isAdmin ? draft : undefined}>
      {children}
      {isAdmin && <LeaveGuard hasUnsavedText={hasChanges} />}
      {isAdmin && (
        <EditToolbar
          draft={draft}
          isSaving={save.isPending}
          hasUnsavedForm={forms.length > 0}
          onSave={saveAll}
          onDiscard={() => setChanges({})}
        />
      )}
    </ContentDraftContext>
  );
}
