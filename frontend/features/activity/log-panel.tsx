import { Badge, Box, Flex, Text } from '@chakra-ui/react';
import { ScrollText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Reply } from '#shared/contracts/index';
import { searchFor } from '#shared/text';
import { useParts } from '../../api/use-parts';
import { DataTable, type Column } from '../../ui/data-table';
import { formatShowDateTime } from '../../ui/show-dates';
import { SelectField } from '../../ui/forms/fields';
import { LoadMore } from '../../ui/load-more';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Empty, Loaded } from '../../ui/states';

type Line = Reply<'GET /api/admin/activity'>['activity'][number];

const areas = {
  money: { label: 'Money', colorPalette: 'green' },
  roles: { label: 'Roles', colorPalette: 'orange' },
  settings: { label: 'Settings', colorPalette: 'blue' },
  show: { label: 'Show', colorPalette: 'brand' },
} satisfies Record<Line['area'], object>;

const areaOptions = [
  { value: '', label: 'All areas' },
  ...Object.entries(areas).map(([value, { label }]) => ({ value, label })),
];

const columns: Column<Line>[] = [
  { header: 'When', hideBelow: 'md', width: '12.5rem', cell: ({ at }) => formatShowDateTime(at) },
  {
    header: 'Area',
    hideBelow: 'sm',
    width: '7rem',
    cell: ({ area }) => <Badge colorPalette={areas[area].colorPalette}>{areas[area].label}</Badge>,
  },
  {
    header: 'What and who',
    cell: ({ summary, by, at }) => (
      <Box overflow="hidden" wordBreak="break-word">
        <Text fontWeight="medium">{summary}</Text>
        <Text color="fg.muted" textStyle="xs">
          <bdi>{by}</bdi>
        </Text>
        <Text hideFrom="md" color="fg.muted" textStyle="xs">
          {formatShowDateTime(at)}
        </Text>
      </Box>
    ),
  },
];

export function LogPanel(): ReactNode {
  const parts = useParts('GET /api/admin/activity');
  const [search, setSearch] = useState('');
  const [area, setArea] = useState('');
  const matches = searchFor(search);
  const isWanted = (line: Line): boolean =>
    (!area || line.area === area) && matches(line.summary, line.by);
  const isNarrowed = Boolean(search || area);

  return (
    <Panel title="Log">
      <Flex gap="3" mb="4" direction={{ base: 'column', sm: 'row' }}>
        <SearchBox placeholder="Search the log..." value={search} onChange={setSearch} />
        <Box w={{ sm: '44' }}>
          <SelectField
            label="Show area"
            hideLabel
            options={areaOptions}
            value={area}
            onChange={setArea}
          />
        </Box>
      </Flex>
      <Loaded query={parts} failure="Failed to load the log">
        {({ pages }) => {
          const lines = pages.flatMap(({ activity }) => activity);
          return (
            <>
              <DataTable
                label="Admin actions"
                columns={columns}
                rows={lines.filter(isWanted)}
                rowKey={({ id }) => id}
                empty={
                  <Empty
                    icon={<ScrollText />}
                    title={isNarrowed ? 'No actions found' : 'Nothing logged yet'}
                  />
                }
              />
              {isNarrowed && parts.hasNextPage && (
                <Text color="fg.muted" textStyle="sm" textAlign="center" pt="4">
                  Only the newest {lines.length} actions were searched.
                </Text>
              )}
              <LoadMore parts={parts}>Load older actions</LoadMore>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
