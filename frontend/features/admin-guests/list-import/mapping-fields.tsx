import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SelectField } from '../../../ui/forms/fields';
import { useShowMore } from '../../../ui/use-show-more';
import { mappingUnder, openingRows, type Column, type Mapping } from './columns';
import { excerptOf, type Row } from './table';

const meanings: { value: Column | ''; label: string }[] = [
  { value: '', label: 'Not imported' },
  { value: 'name', label: 'Full name' },
  { value: 'firstName', label: 'First name' },
  { value: 'middleName', label: 'Middle name' },
  { value: 'lastName', label: 'Last name' },
  { value: 'email', label: 'Email' },
  { value: 'avatarUrl', label: 'Avatar URL' },
  { value: 'share', label: 'Share (%)' },
];

/** Each column's first value, by its place. An address book has dozens of columns with none. */
function samplesOf(rows: Row[], header?: Row): [place: number, sample: string][] {
  const samples = new Map<number, string>();
  for (const { line, cells } of rows.filter(({ line }) => line > (header?.line ?? 0))) {
    cells.forEach((cell, place) => {
      if (!samples.has(place) && cell.trim())
        samples.set(place, excerptOf({ line, cells: [cell] }));
    });
  }
  return [...samples].sort(([a], [b]) => a - b);
}

interface MappingFieldsProps {
  rows: Row[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

export function MappingFields({ rows, mapping, onChange }: MappingFieldsProps): ReactNode {
  const { header, columns } = mapping;
  const [samples, showMore] = useShowMore(samplesOf(rows, header), 24);

  function choose(place: number, column: Column | undefined): void {
    // A meaning moves to the chosen column. Only emails can come from several.
    const next = columns.map((held) => (held === column && held !== 'email' ? undefined : held));
    next[place] = column;
    onChange({ header, columns: next });
  }

  const headers = openingRows(rows).map((row) => ({
    value: String(row.line),
    label: `Line ${row.line}: ${excerptOf(row)}`,
  }));
  return (
    <Stack gap="4" p="3" bg="bg.subtle" borderWidth="1px" borderRadius="l2" overflowWrap="anywhere">
      <SelectField
        size="sm"
        label="Header row"
        options={[{ value: '', label: 'None: every row is a guest' }, ...headers]}
        value={String(header?.line ?? '')}
        onChange={(line) => onChange(mappingUnder(rows.find((row) => row.line === Number(line))))}
      />
      <SimpleGrid columns={{ base: 2, sm: 3 }} gap="3">
        {samples.map(([place, sample]) => (
          <SelectField
            key={place}
            size="sm"
            label={header?.cells[place]?.trim() || `Column ${place + 1}`}
            hint={sample}
            options={meanings}
            value={columns[place] ?? ''}
            onChange={(column) => choose(place, column || undefined)}
          />
        ))}
      </SimpleGrid>
      {showMore}
    </Stack>
  );
}
