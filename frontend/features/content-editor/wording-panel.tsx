import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { limits } from '#shared/limits';
import type { ContentDraft } from '../../flows/site-text/content-draft';
import { TextField } from '../../ui/forms/fields';
import { tooLong } from '../../ui/forms/too-long';
import { Panel } from '../../ui/panel';

const STAR_FIELDS = [
  { field: 'singular', label: 'Name for one star', placeholder: 'star' },
  { field: 'plural', label: 'Name for several stars', placeholder: 'stars' },
] as const;

export function WordingPanel({ draft: { content, edit } }: { draft: ContentDraft }): ReactNode {
  return (
    <Panel
      title="Stars and the store"
      description="Write a name as it stands within a sentence. Viewers read it in every language, and so does the overlay. Leave both empty for each language's own word."
    >
      <Stack gap="4">
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          {STAR_FIELDS.map(({ field, ...labels }) => (
            <TextField
              key={field}
              {...labels}
              value={content.stars[field]}
              error={tooLong(content.stars[field], limits.starNameLength)}
              onChange={(text) => edit('stars', field, text)}
            />
          ))}
        </SimpleGrid>
        <TextField
          label="Store subtitle"
          value={content.store.subtitle}
          onChange={(text) => edit('store', 'subtitle', text)}
        />
      </Stack>
    </Panel>
  );
}
