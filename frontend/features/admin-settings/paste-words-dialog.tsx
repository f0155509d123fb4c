import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../ui/dialog';
import { TextAreaField } from '../../ui/forms/fields';
import { ADD_FAILURE, useAddWords } from '../../flows/word-filter/use-filter-actions';

export function PasteWordsDialog(props: { pasted: string; onClose: () => void }): ReactNode {
  const [list, setList] = useState(props.pasted);
  const add = useAddWords(props.onClose);
  return (
    <FormDialog
      title="Add Filter Words"
      submitLabel="Add Words"
      failure={ADD_FAILURE}
      submitDisabled={!list.trim()}
      isPending={add.isPending}
      error={add.error}
      onSubmit={() => void add.run({ body: { list } })}
      onClose={props.onClose}
    >
      <TextAreaField
        label="Words"
        hint="One on each line, or separated by commas. Words that you already have are skipped."
        rows={8}
        value={list}
        onChange={setList}
      />
    </FormDialog>
  );
}
