import { Stack, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { errorText } from '../../language/error-text';
import { TextAreaField } from '../../ui/forms/fields';
import { Panel } from '../../ui/panel';
import { SubmitButton } from '../../ui/submit-button';
import { ADD_FAILURE, useAddWords } from '../../flows/word-filter/use-filter-actions';

export function FilterPanel(): ReactNode {
  const [list, setList] = useState('');
  const add = useAddWords((sent = '') =>
    setList((typed) => (typed.startsWith(sent) ? typed.slice(sent.length) : typed)),
  );

  return (
    <Panel title="Filter words" description="An admin can remove words under Settings.">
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
            error={add.error && errorText(add.error, ADD_FAILURE)}
          />
          <SubmitButton variant="outline" disabled={!list.trim()} isPending={add.isPending}>
            Add words
          </SubmitButton>
        </Stack>
      </chakra.form>
    </Panel>
  );
}
