import { useRef, useState } from 'react';
import { formatCounted } from '#shared/money';
import { refresh } from '../../../api/queries';
import { toast } from '../../../ui/toast';
import { guestReads } from '../use-guests';
import { guessMapping, type Mapping } from './columns';
import type { Preview } from './import-preview';
import { readGuestList } from './read-guest-list';
import { readSheets } from './read-sheets';
import { sendGuests } from './send-guests';
import { UnreadableFileError, type Sheet } from './table';

export interface Reading {
  sheets: Sheet[];
  sheet: Sheet;
  mapping: Mapping;
}

interface Import {
  reading?: Reading;
  preview?: Preview;
  /** From 0 to 1, while a file is read or imported. */
  progress?: number;
  error: unknown;
  open: (file: File) => void;
  reread: (reading: Reading) => void;
  save: () => void;
}

/** A guest list on its way from a file, through a preview, into the table. */
export function useImport(onDone: () => void): Import {
  const [reading, setReading] = useState<Reading>();
  const [preview, setPreview] = useState<Preview>();
  const [progress, setProgress] = useState<number>();
  const [error, setError] = useState<unknown>();
  // Steps run in turn, so that the preview is always that of the last mapping chosen.
  const steps = useRef(Promise.resolve());

  function attempt(work: () => Promise<void>): void {
    steps.current = steps.current.then(async () => {
      setError(undefined);
      setProgress(0);
      await work().catch((failure: unknown) =>
        setError(failure instanceof UnreadableFileError ? failure.message : failure),
      );
      setProgress(undefined);
    });
  }

  async function check({ sheet, mapping }: Reading): Promise<void> {
    setPreview(undefined);
    const list = readGuestList(sheet.rows, mapping);
    setPreview({ ...list, guests: await sendGuests(list.guests, true, setProgress) });
  }

  async function open(file: File): Promise<void> {
    setReading(undefined);
    setPreview(undefined);
    const sheets = await readSheets(file);
    const guessed = { sheets, sheet: sheets[0], mapping: guessMapping(sheets[0].rows) };
    setReading(guessed);
    await check(guessed);
  }

  async function save(): Promise<void> {
    const guests = (preview?.guests ?? []).flatMap(({ isNew, ...guest }) => (isNew ? guest : []));
    // A failure part of the way still leaves the earlier batches in place.
    const sent = await sendGuests(guests, false, setProgress).finally(() => refresh(...guestReads));
    const added = sent.filter(({ isNew }) => isNew).length;
    const rest = added < sent.length ? `. ${sent.length - added} had been added meanwhile.` : '';
    toast.success(`Imported ${formatCounted(added, 'guest')}${rest}`);
    onDone();
  }

  return {
    reading,
    preview,
    progress,
    error,
    open: (file) => attempt(() => open(file)),
    reread(chosen) {
      setReading(chosen);
      attempt(() => check(chosen));
    },
    save: () => attempt(save),
  };
}
