import { Stack, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '#shared/money';
import { errorText } from '../../api/error-text';
import { useAction } from '../../api/use-action';
import { TextAreaField } from '../../ui/fields';
import { Panel } from '../../ui/panel';
import { SubmitButton } from '../../ui/submit-button';
import { toast } from '../../ui/toast';

export function FilterPanel(): ReactNode {
  const [list, setList] = useState('');
  const add = useAction('POST /api/filters', {
    refreshes: ['GET /api/filters', 'GET /api/monitor/pending'],
    onSuccess({ added, words }, { body }) {
      const sent = body?.list ?? '';
      setList((typed) => (typed.startsWith(sent) ? typed.slice(sent.length) : typed));
      const news = `${formatCount(added)} new ${added === 1 ? 'word' : 'words'}`;
      toast.success(
        `Filter added successfully: ${news}, ${formatCount(words.length)} in all`,
        3_000,
      );
    },
  });

  return (
    <Panel title="Filter words" description="Remove words in the admin dashboard, under Settings.">
      <chakra.form
        onSubmit={(event) => {
          event.preventDefault();
          void add.run({ body: { list } });
        }}
      >
        <Stack gap="3" align="start">
          <TextAreaField
            label="Words to add"
            hint="One on each line, or split by commas."
            value={list}
            onChange={setList}
            error={add.error && errorText(add.error, 'Failed to add filter')}
          />
          <SubmitButton variant="outline" disabled={!list.trim()} isPending={add.isPending}>
            Add words
          </SubmitButton>
        </Stack>
      </chakra.form>
    </Panel>
  );
}
