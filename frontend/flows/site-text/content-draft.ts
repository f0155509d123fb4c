import { createContext } from 'react';
import type { Content } from '#shared/contracts/appearance';

export interface ContentDraft {
  /** The stored text with an admin's unsaved changes on top. */
  content: Content;
  isEditing: boolean;
  hasChanges: boolean;
  setEditing: (isEditing: boolean) => void;
  edit: <Section extends keyof Content>(
    section: Section,
    field: keyof Content[Section],
    text: string,
  ) => void;
}

/** Present for admins only. */
export const ContentDraftContext = createContext<ContentDraft | undefined>(undefined);
