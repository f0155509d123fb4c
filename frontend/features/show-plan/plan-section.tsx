import { Box, Button, Text } from '@chakra-ui/react';
import { Clapperboard, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PlanItem } from '#shared/contracts/contest-fields';
import { newKey } from '../../api/new-key';
import { useAction } from '../../api/use-action';
import type { ContestDialogProps } from '../../flows/staging-contests/contest-dialog';
import { PreparedRow, type Summary } from '../../flows/staging-contests/prepared-row';
import { ConfirmDialog } from '../../ui/dialog';
import { Panel } from '../../ui/panel';
import { RowMenu } from '../../ui/row-menu';

type Item<Fields> = Fields & { id: string; played?: boolean };

interface PlanSectionProps<Fields> {
  showId: string;
  kind: PlanItem['kind'];
  title: string;
  description: string;
  items: Item<Fields>[];
  most: number;
  summaryOf: (item: Fields) => Summary;
  onRehearse: (item: Fields) => void;
  dialog: (props: ContestDialogProps<Fields>) => ReactNode;
}

/** One kind of item in a show's plan, with its list and its dialogs. */
export function PlanSection<Fields extends object>(props: PlanSectionProps<Fields>): ReactNode {
  const { showId, kind, title, description, items, most, summaryOf, onRehearse, dialog } = props;
  // A new item has its id before it is saved, so that saving twice cannot add it twice.
  const [opened, setOpened] = useState<{ itemId: string; from?: Fields }>();
  const [doomed, setDoomed] = useState<Item<Fields>>();

  const changing = {
    refreshes: ['GET /api/admin/shows/{id}/plan' as const],
    onSuccess: close,
  };
  const save = useAction('PUT /api/admin/shows/{id}/plan/{itemId}', changing);
  const remove = useAction('DELETE /api/admin/shows/{id}/plan/{itemId}', changing);
  function close(): void {
    setOpened(undefined);
    setDoomed(undefined);
    save.clearError();
    remove.clearError();
  }

  const actionsOf = (item: Item<Fields>) => [
    { icon: <Pencil />, label: 'Edit', onSelect: () => setOpened({ itemId: item.id, from: item }) },
    { icon: <Clapperboard />, label: 'Rehearse on the overlay', onSelect: () => onRehearse(item) },
    { icon: <Trash2 />, label: 'Remove', danger: true, onSelect: () => setDoomed(item) },
  ];
  const add = (
    <Button
      size="sm"
      variant="outline"
      disabled={items.length >= most}
      onClick={() => setOpened({ itemId: newKey() })}
    >
      <Plus /> Add a {kind}
    </Button>
  );

  return (
    <Panel title={title} description={description} actions={add}>
      <Box as="ol" divideY="1px">
        {items.map((item) => (
          <PreparedRow key={item.id} {...summaryOf(item)} badge={item.played && 'Played'}>
            <RowMenu name={summaryOf(item).name} actions={actionsOf(item)} />
          </PreparedRow>
        ))}
      </Box>
      {(items.length === 0 || items.length >= most) && (
        <Text p="3" bg="bg.subtle" borderRadius="l2" color="fg.muted" textStyle="sm">
          {items.length === 0 ? `No ${kind} is prepared.` : `A show holds at most ${most}.`}
        </Text>
      )}
      {opened &&
        dialog({
          from: opened.from,
          title: `${opened.from ? 'Edit' : 'New'} ${kind}`,
          submitLabel: `Save ${kind}`,
          action: save,
          onClose: close,
          onSubmit: (fields) =>
            void save.run({
              params: { id: showId, itemId: opened.itemId },
              body: { ...fields, kind } as unknown as PlanItem,
            }),
        })}
      {doomed && (
        <ConfirmDialog
          danger
          title={`Remove this ${kind}?`}
          submitLabel="Remove"
          isPending={remove.isPending}
          error={remove.error}
          onSubmit={() => void remove.run({ params: { id: showId, itemId: doomed.id } })}
          onClose={close}
        >
          <Text overflowWrap="anywhere">
            <bdi>{summaryOf(doomed).name}</bdi> leaves this show’s plan.
          </Text>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
