import { Span, Table } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  /** Keeps the header for screen readers only, as over a column of buttons. */
  hideHeader?: boolean;
  cell: (row: Row) => ReactNode;
  align?: 'start' | 'center' | 'end';
  hideBelow?: 'sm' | 'md' | 'lg';
  width?: string;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey: (row: Row) => string;
  /** Shown in place of the table when there are no rows. */
  empty: ReactNode;
  /** Also called on Enter or Space. */
  onRowClick?: (row: Row) => void;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, rowKey, empty, onRowClick } = props;
  if (rows.length === 0) return empty;

  const clickable = (row: Row): Table.RowProps | undefined =>
    onRowClick && {
      tabIndex: 0,
      cursor: 'pointer',
      focusVisibleRing: 'inside',
      _hover: { bg: 'bg.subtle' },
      onClick: () => onRowClick(row),
      onKeyDown(event) {
        if (event.target !== event.currentTarget || !['Enter', ' '].includes(event.key)) return;
        event.preventDefault();
        onRowClick(row);
      },
    };
  const place = ({ align, hideBelow, width }: Column<Row>): Table.CellProps => ({
    textAlign: align,
    hideBelow,
    width,
    px: { base: '2', md: '3' },
  });

  return (
    <Table.ScrollArea
      role="group"
      aria-label={label}
      tabIndex={0}
      position="relative"
      whiteSpace="normal"
      focusVisibleRing="outside"
    >
      <Table.Root aria-label={label}>
        <Table.Header>
          <Table.Row>
            {columns.map((column) => (
              <Table.ColumnHeader key={column.header} {...place(column)}>
                <Span srOnly={column.hideHeader}>{column.header}</Span>
              </Table.ColumnHeader>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map((row) => (
            <Table.Row key={rowKey(row)} {...clickable(row)}>
              {columns.map((column) => (
                <Table.Cell key={column.header} overflow="clip" {...place(column)}>
                  {column.cell(row)}
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
    </Table.ScrollArea>
  );
}
