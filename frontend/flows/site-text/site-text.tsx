import { use, type CSSProperties, type ReactNode } from 'react';
import type { Content } from '#shared/contracts/appearance';
import { pageText } from '../../language/default-texts';
import { ContentDraftContext } from './content-draft';

/** The field takes the look and the place of the text that it edits. */
const inPlace: CSSProperties = {
  display: 'block',
  width: '100%',
  font: 'inherit',
  color: 'inherit',
  letterSpacing: 'inherit',
  textAlign: 'inherit',
  background: 'transparent',
  borderRadius: 2,
  outline: '1px dashed',
  outlineOffset: 2,
  resize: 'none',
  fieldSizing: 'content',
};

const SECTION_NAMES = { hero: 'Hero', about: 'About', store: 'Store', stars: 'Stars' };

interface SiteTextProps<Section extends keyof Content> {
  content: Content;
  section: Section;
  field: keyof Content[Section] & string;
}

/** One piece of the pages' text, which an admin in edit mode changes where it stands. */
export function SiteText<Section extends keyof Content>(props: SiteTextProps<Section>): ReactNode {
  const { content, section, field } = props;
  const draft = use(ContentDraftContext);
  const text = String((draft?.content ?? content)[section][field]);
  if (!draft?.isEditing) return pageText(text);
  return (
    <textarea
      aria-label={`${SECTION_NAMES[section]} ${field}`}
      rows={field === 'description' ? 4 : 1}
      style={inPlace}
      value={text}
      onChange={(event) => draft.edit(section, field, event.target.value)}
    />
  );
}
