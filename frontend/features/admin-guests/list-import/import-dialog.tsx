import { Button, Code, Flex, Text } from '@chakra-ui/react';
import { Columns3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCounted } from '#shared/money';
import { FormDialog } from '../../../ui/dialog';
import { SelectField } from '../../../ui/forms/fields';
import { FileButton } from '../../../ui/forms/file-button';
import { ProgressBar } from '../../../ui/progress-bar';
import { guessMapping } from './columns';
import { ImportPreview } from './import-preview';
import { MappingFields } from './mapping-fields';
import { useImport, type Reading } from './use-import';

function SheetField(props: { reading: Reading; onChange: (reading: Reading) => void }): ReactNode {
  const { sheets, sheet } = props.reading;
  if (sheets.length === 1) return null;
  return (
    <SelectField
      label="Sheet"
      hint={`Only this one of the ${sheets.length} sheets is imported.`}
      options={sheets.map(({ name, rows }) => ({
        value: name,
        label: `${name} (${formatCounted(rows.length, 'row')})`,
      }))}
      value={sheet.name}
      onChange={(name) => {
        const chosen = sheets.find((each) => each.name === name) ?? sheet;
        props.onChange({ sheets, sheet: chosen, mapping: guessMapping(chosen.rows) });
      }}
    />
  );
}

export default function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { reading, preview, progress, error, open, reread, save } = useImport(onClose);
  const [fileName, setFileName] = useState('');
  const [isMapping, setMapping] = useState(false);
  const newCount = preview?.guests.filter(({ isNew }) => isNew).length ?? 0;
  const isBusy = progress !== undefined;
  // A mapping that gives no guests is the first thing to look at.
  const showsMapping = isMapping || typeof error === 'string';

  return (
    <FormDialog
      size="lg"
      title="Import Guests"
      submitLabel={preview ? `Import ${formatCounted(newCount, 'guest')}` : 'Import'}
      submitDisabled={newCount === 0}
      isPending={isBusy}
      error={error}
      failure="Failed to import guests. Trying again makes no duplicates."
      onSubmit={save}
      onClose={onClose}
    >
      <Text color="fg.muted">
        Choose a CSV or Excel file with a <Code>Name</Code> column, or an address book’s export.{' '}
        <Code>Email</Code>, <Code>Avatar URL</Code> and <Code>Share</Code> are optional. Guests that
        you already have are skipped, and nothing is saved until you import.
      </Text>
      <Flex gap="3" align="center" wrap="wrap">
        <FileButton
          label="Choose File"
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,text/csv"
          isPending={isBusy}
          onPick={(file) => {
            setFileName(file.name);
            open(file);
          }}
        />
        <Text truncate flex="1 1 6rem" fontWeight="medium">
          {fileName}
        </Text>
        {reading && (
          <Button
            size="sm"
            variant="ghost"
            aria-expanded={showsMapping}
            onClick={() => setMapping(!showsMapping)}
          >
            <Columns3 />
            Choose columns
          </Button>
        )}
      </Flex>
      {reading && <SheetField reading={reading} onChange={reread} />}
      {reading && showsMapping && (
        <MappingFields
          rows={reading.sheet.rows}
          mapping={reading.mapping}
          onChange={(mapping) => {
            setMapping(true);
            reread({ ...reading, mapping });
          }}
        />
      )}
      {preview && <ImportPreview {...preview} />}
      {isBusy && <ProgressBar label={preview ? 'Importing' : 'Reading'} fraction={progress} />}
    </FormDialog>
  );
}
