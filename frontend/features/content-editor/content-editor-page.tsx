import { Button, Stack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { ContentDraftContext } from '../../flows/site-text/content-draft';
import { formatDateTime } from '../../ui/dates';
import { PageHeader } from '../../ui/page-header';
import { About, Hero } from '../../flows/site-text/site-sections';
import { Loaded } from '../../ui/states';
import { WordingPanel } from './wording-panel';

export default function ContentEditorPage(): ReactNode {
  const draft = use(ContentDraftContext);
  const saved = useApi('GET /api/content');
  return (
    <>
      <PageHeader
        title="Content Editor"
        subtitle="Viewers see this text on the dashboard and the tip page. Change it where it stands, then save from the bar below."
        actions={
          <Button variant="outline" onClick={() => draft?.setEditing(!draft.isEditing)}>
            <Pencil />
            {draft?.isEditing ? 'Preview' : 'Start editing'}
          </Button>
        }
      />
      <Loaded query={saved} failure="Failed to load content">
        {({ content, lastSaved }) => (
          <Stack gap="6">
            <Hero as="h2" content={content} />
            <About content={content} />
            {draft && <WordingPanel draft={draft} />}
            <Text color="fg.muted" textStyle="sm">
              {lastSaved ? `Last saved ${formatDateTime(lastSaved)}` : 'This is the default text.'}
            </Text>
          </Stack>
        )}
      </Loaded>
    </>
  );
}
