import { Code, Flex, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '#shared/money';
import { refresh } from '../../../api/queries';
import { FormDialog } from '../../../ui/dialog';
import { toast } from '../../../ui/toast';
import { FileButton } from '../../../ui/forms/file-button';
import { ProgressBar } from '../../../ui/progress-bar';
import { guestReads } from '../use-guests';
import { ImportPreview, type Preview } from './import-preview';
import { readGuestList } from './read-guest-list';
import { UnreadableFileError } from './read-table';
import { sendGuests } from './send-guests';

function countGuests(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'guest' : 'guests'}`;
}

export default function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [fileName, setFileName] = useState('');
  const [preview, setPreview] = useState<Preview>();
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<unknown>();
  const newGuests = preview?.guests.filter(({ isNew }) => isNew) ?? [];
  const isBusy = progress !== undefined;

  async function attempt(work: () => Promise<void>): Promise<void> {
    setError(undefined);
    setProgress(0);
    await work().catch((failure: unknown) =>
      setError(failure instanceof UnreadableFileError ? failure.message : failure),
    );
    setProgress(undefined);
  }

  async function check(file: File): Promise<void> {
    setFileName(file.name);
    setPreview(undefined);
    const list = readGuestList(await file.arrayBuffer());
    setPreview({ ...list, guests: await sendGuests(list.guests, true, setProgress) });
  }

  async function importGuests(): Promise<void> {
    const guests = newGuests.map(({ isNew, ...guest }) => guest);
    // A failure part of the way still leaves the earlier batches in place.
    const sent = await sendGuests(guests, false, setProgress).finally(() => refresh(...guestReads));
    toast.success(`Imported ${countGuests(sent.filter(({ isNew }) => isNew).length)}`);
    onClose();
  }

  return (
    <FormDialog
      size="lg"
      title="Import Guests"
      submitLabel={preview ? `Import ${countGuests(newGuests.length)}` : 'Import'}
      submitDisabled={newGuests.length === 0}
      isPending={isBusy}
      error={error}
      failure="Failed to import guests. Trying again makes no duplicates."
      onSubmit={() => void attempt(importGuests)}
      onClose={onClose}
    >
      <Text color="fg.muted">
        Choose a CSV file with a <Code>Name</Code> column. <Code>Email</Code>,{' '}
        <Code>Avatar URL</Code> and <Code>Share</Code> are optional. Guests that you already have
        are skipped, and nothing is saved until you import.
      </Text>
      <Flex gap="3" align="center">
        <FileButton
          label="Choose CSV File"
          accept=".csv,.tsv,.txt,text/csv"
          isPending={isBusy}
          onPick={(file) => void attempt(() => check(file))}
        />
        <Text truncate fontWeight="medium">
          {fileName}
        </Text>
      </Flex>
      {preview && <ImportPreview {...preview} />}
      {isBusy && <ProgressBar label={preview ? 'Importing' : 'Reading'} fraction={progress} />}
    </FormDialog>
  );
}
