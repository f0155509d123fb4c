import { Badge, Circle, Flex, LinkBox, LinkOverlay, Stack, Text } from '@chakra-ui/react';
import { ChartColumn, ChevronRight, Clapperboard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reply } from '#shared/contracts/index';
import { useApi } from '../../api/queries';
import { formatDate } from '../../ui/dates';
import { PageHeader } from '../../ui/page-header';
import { firstPage, Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { describeHours } from './show-times';

function ShowRow({ show }: { show: Reply<'GET /api/admin/shows'>['shows'][number] }): ReactNode {
  return (
    <LinkBox
      as="li"
      layerStyle="panel"
      display="flex"
      alignItems="center"
      gap="4"
      p="4"
      _hover={{ borderColor: 'brand.border' }}
    >
      <Circle size="10" bg="brand.subtle" color="brand.fg" hideBelow="sm">
        <Clapperboard size={20} />
      </Circle>
      <Stack gap="0" flex="1" minW="0">
        <Flex align="center" columnGap="2" wrap="wrap">
          <LinkOverlay asChild fontWeight="semibold" focusVisibleRing="outside">
            <Link to={`/admin/reports/${show.id}`}>Show of {formatDate(show.startedAt)}</Link>
          </LinkOverlay>
          {!show.endedAt && <Badge colorPalette="green">On air</Badge>}
        </Flex>
        <Text color="fg.muted" textStyle="sm">
          {describeHours(show)}
        </Text>
      </Stack>
      <ChevronRight size={20} />
    </LinkBox>
  );
}

export function ShowList(): ReactNode {
  const query = useApi('GET /api/admin/shows');
  const [{ page, limit }, setPaging] = useState(firstPage);
  return (
    <>
      <PageHeader title="Reports" subtitle="What each show took in, and what its guests earned." />
      <Loaded query={query} failure="Failed to load the shows">
        {({ shows }) =>
          shows.length === 0 ? (
            <Panel>
              <Empty
                icon={<ChartColumn />}
                title="No shows yet"
                description="A show starts when you add the first guest to it, and gets its report at once."
              />
            </Panel>
          ) : (
            <>
              <Stack as="ol" aria-label="Shows" gap="3">
                {shows.slice((page - 1) * limit, page * limit).map((show) => (
                  <ShowRow key={show.id} show={show} />
                ))}
              </Stack>
              {shows.length > firstPage.limit && (
                <Pager {...{ page, limit }} total={shows.length} onChange={setPaging} />
              )}
            </>
          )
        }
      </Loaded>
    </>
  );
}
