import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Books } from '#shared/contracts/books';
import { formatCount, formatCounted } from '#shared/money';
import { formatAmount } from '../../ui/amounts';
import { FigureLines, type Figure } from '../../ui/figures';
import { Panel } from '../../ui/panel';

/** A label, its signed amount, and perhaps a note. False leaves the line out. */
type Line = [label: string, amount: number, note?: string | false] | false;

interface StatementProps {
  title: string;
  lines: Line[];
  total: [label: string, amount: number];
  format?: (amount: number) => string;
}

/** Its lines add up to its total. */
function Statement({ title, lines, total, format = formatAmount }: StatementProps): ReactNode {
  const figure = ([label, amount, note]: Exclude<Line, false>): Figure => ({
    label,
    note,
    value: format(amount || 0),
  });
  return (
    <Panel title={title} display="flex" flexDirection="column">
      <FigureLines
        flex="1"
        display="flex"
        flexDirection="column"
        css={{ '& > :nth-last-of-type(2)': { mb: 'auto' } }}
        figures={lines.flatMap((line) => (line ? figure(line) : []))}
        total={figure(total)}
      />
    </Panel>
  );
}

const including = (cents: number, what: string): string | false =>
  cents !== 0 && `Including ${formatAmount(cents)} ${what}`;

export function Statements({ books }: { books: Books }): ReactNode {
  const { opening, closing, walletStars, stillEstimatedPayments: estimated } = books;
  return (
    <SimpleGrid
      columns={{ base: 1, md: 2 }}
      gap="inherit"
      _print={{ gridTemplateColumns: '1fr 1fr' }}
    >
      <Statement
        title="Takings"
        lines={[
          [
            'Card payments',
            books.paidCents,
            including(books.coveredFeeCents, 'that tippers added for fees'),
          ],
          ['Refunds', books.chargedBackCents - books.reversedCents],
          ['Chargebacks', -books.chargedBackCents],
          [
            'Card fees',
            -books.cardFeeCents,
            estimated > 0
              ? including(
                  books.stillEstimatedCents,
                  `estimated, for ${formatCounted(estimated, 'payment')}`,
                )
              : books.payments > 0 && 'Stripe’s own figures',
          ],
          ['Dispute fees', -books.disputeFeeCents],
        ]}
        total={['Net takings', books.netCents]}
      />
      <Statement
        title="The producer’s part"
        lines={[
          ['Net takings', books.netCents],
          books.outsideCents !== 0 && [
            'Outside tips',
            books.outsideCents,
            'Paid elsewhere, and valued at their stars',
          ],
          ['Guests’ earnings', -books.guestEarnedCents],
          books.writtenOffCents !== 0 && ['Written off', books.writtenOffCents],
          [
            'Set aside for unspent stars',
            opening.unspentCents - closing.unspentCents,
            'Viewers can still give these to guests',
          ],
        ]}
        total={['Left for the producer', books.producerCents]}
      />
      <Statement
        title="Owed to guests"
        lines={[
          ['At the start', opening.owedCents],
          [
            'Earned',
            books.guestEarnedCents - books.shareChangeCents,
            'At their shares, less reversals',
          ],
          books.shareChangeCents !== 0 && ['Changes of share', books.shareChangeCents],
          ['Paid', -books.paidOutCents, including(books.transferredCents, 'through Stripe')],
          books.writtenOffCents !== 0 && ['Written off', -books.writtenOffCents],
          closing.overpaidCents !== opening.overpaidCents && [
            'Change in what was overpaid',
            closing.overpaidCents - opening.overpaidCents,
            'Paid for gifts that were reversed later',
          ],
        ]}
        total={['At the end', closing.owedCents]}
      />
      <Statement
        title="Unspent stars"
        format={formatCount}
        lines={[
          ['At the start', opening.unspentStars],
          ['Bought', walletStars.bought],
          ['Given', walletStars.given],
          walletStars.reversed !== 0 && ['Refunded or charged back', walletStars.reversed],
          walletStars.adjusted !== 0 && ['Adjusted by admins', walletStars.adjusted],
          closing.debtStars !== opening.debtStars && [
            'Change in wallets’ debts',
            closing.debtStars - opening.debtStars,
          ],
        ]}
        total={['At the end', closing.unspentStars]}
      />
    </SimpleGrid>
  );
}
