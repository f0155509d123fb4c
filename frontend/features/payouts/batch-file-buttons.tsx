import { Button, Flex, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { showLocale } from '../../base/show-locale';
import { Notice } from '../../ui/notice';
import { saveCsv } from '../../ui/save-file';
import { batchFiles, type Service } from './batch-files';
import type { Line } from './use-batch';

const NAMED = 5;

interface Props {
  lines: Line[];
  paidOn: string;
  reference: string;
  onLeaveOut: (guestIds: string[]) => void;
}

/** A file holds exactly the guests who are ticked, so that nobody is marked as paid and left out of it. */
export function BatchFileButtons({ lines, paidOn, reference, onLeaveOut }: Props): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const paid = lines.filter(({ amountCents }) => amountCents > 0);
  const unreachable = paid.map(({ guest }) => guest).filter(({ email }) => !email);

  function download(service: Service): void {
    setAsked(true);
    if (unreachable.length > 0) return;
    const payments = paid.map(({ guest, amountCents }) => ({
      ...guest,
      email: guest.email ?? '',
      amountCents,
    }));
    batchFiles(service, payments, { currency: showLocale().currency, reference }).forEach(
      (csv, at) =>
        saveCsv({
          fileName: `${service.toLowerCase()}-${paidOn}${at ? `-${at + 1}` : ''}.csv`,
          csv,
        }),
    );
  }

  return (
    <>
      <Flex align="center" gap="2" wrap="wrap">
        <Text color="fg.muted" textStyle="sm" flex={{ base: '1 1 100%', sm: '1 1 10rem' }}>
          Or upload these payments as a file:
        </Text>
        {(['PayPal', 'Wise'] as const).map((service) => (
          <Button
            key={service}
            size="sm"
            variant="outline"
            disabled={paid.length === 0}
            onClick={() => download(service)}
          >
            <Download /> {service} file
          </Button>
        ))}
      </Flex>
      {isAsked && unreachable.length > 0 && (
        <Notice
          status="warning"
          title="A file needs each guest's email"
          action={
            <Button
              size="sm"
              variant="outline"
              onClick={() => onLeaveOut(unreachable.map(({ id }) => id))}
            >
              Leave them out
            </Button>
          }
        >
          None is known for{' '}
          {unreachable
            .slice(0, NAMED)
            .map(({ name }) => name)
            .join(', ')}
          {unreachable.length > NAMED && ` and ${unreachable.length - NAMED} more`}.
        </Notice>
      )}
    </>
  );
}
