import { Button, Flex, Stack } from '@chakra-ui/react';
import { ClipboardList } from 'lucide-react';
import { useState, type ClipboardEvent, type FormEvent, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { errorText } from '../../language/error-text';
import { TextField } from '../../ui/forms/fields';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { SubmitButton } from '../../ui/submit-button';
import { LinkRuleField } from './link-rule-field';
import { FilterWords } from './filter-words';
import { PasteWordsDialog } from './paste-words-dialog';
import { StarterLists } from './starter-lists';
import { ADD_FAILURE, useAddWords } from '../../flows/word-filter/use-filter-actions';

export function FilterPanel(): ReactNode {
  const filters = useApi('GET /api/filters');
  const [word, setWord] = useState('');
  const [pasted, setPasted] = useState<string>();
  // The next word may already be half typed when the reply comes.
  const add = useAddWords((sent) => setWord((typed) => (typed === sent ? '' : typed)));

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (word.trim()) void add.run({ body: { word } });
  }

  /** A one-line field would run the lines of a list together into one phrase. */
  function catchList(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text').trim();
    if (!/[\r\n,]/.test(text)) return;
    event.preventDefault();
    setPasted(text);
  }

  return (
    <Panel
      title="Message Filters"
      description="These words are masked on air, in names and messages, whatever their case or accents. Only whole words match, also when spelled out, stretched or next to a number."
    >
      <Stack gap="4">
        <form onSubmit={submit}>
          <Flex gap="2" align="start" wrap={{ base: 'wrap', sm: 'nowrap' }}>
            <TextField
              hideLabel
              label="Filter word"
              placeholder="Add a word or phrase"
              value={word}
              error={add.error && errorText(add.error, ADD_FAILURE)}
              onPaste={catchList}
              onChange={(typed) => {
                setWord(typed);
                add.clearError();
              }}
            />
            <SubmitButton disabled={!word.trim()}>Add</SubmitButton>
            <Button variant="outline" onClick={() => setPasted('')}>
              <ClipboardList />
              Paste a List
            </Button>
          </Flex>
        </form>
        <StarterLists onPick={setPasted} />
        <Loaded query={filters} failure="Failed to fetch filters">
          {({ words }) => <FilterWords words={words} />}
        </Loaded>
        <LinkRuleField />
      </Stack>
      {pasted !== undefined && (
        <PasteWordsDialog pasted={pasted} onClose={() => setPasted(undefined)} />
      )}
    </Panel>
  );
}
