import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { useApi, type Read } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { Dialog } from '../../ui/dialog';
import { FigureLines } from '../../ui/figures';
import { FormError, Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { SubmitButton } from '../../ui/submit-button';
import { toast } from '../../ui/toast';
import { accountWording } from './account-states';

const refreshes: Read[] = ['GET /api/admin/payouts', 'GET /api/admin/guests/{id}/account'];
const countries = new Intl.DisplayNames('en', { type: 'region' });

export function AccountDialog({ due, onClose }: { due: Due; onClose: () => void }): ReactNode {
  const { id, name } = due.guest;
  const params = { id };
  // The account on screen must not change under the button that confirms it.
  const query = useApi(
    'GET /api/admin/guests/{id}/account',
    { params },
    { gcTime: 0, staleTime: Infinity },
  );
  const closing = (message: string) => ({
    refreshes,
    onSuccess(): void {
      toast.success(message);
      onClose();
    },
  });
  const confirm = useAction(
    'PUT /api/admin/guests/{id}/account',
    closing(`${name} can now be paid by Stripe`),
  );
  const forget = useAction(
    'DELETE /api/admin/guests/{id}/account',
    closing(`${name} can now set up another account`),
  );
  const found = query.data?.account;
  const toConfirm = found?.state === 'ready' && !found.confirmed && found.id;

  const footer = (
    <>
      <Button variant="ghost" colorPalette="gray" onClick={onClose}>
        Cancel
      </Button>
      {(found ?? due.account) && (
        <SubmitButton
          type="button"
          variant="outline"
          colorPalette="red"
          isPending={forget.isPending}
          onClick={() => void forget.run({ params })}
        >
          Stop using it
        </SubmitButton>
      )}
      {toConfirm && (
        <SubmitButton
          type="button"
          isPending={confirm.isPending}
          onClick={() => void confirm.run({ params, body: { accountId: toConfirm } })}
        >
          Confirm account
        </SubmitButton>
      )}
    </>
  );
  return (
    <Dialog
      title={`Stripe account of ${name}`}
      footer={footer}
      staysOpen={confirm.isPending || forget.isPending}
      onClose={onClose}
    >
      <Loaded query={query} failure="Failed to read the account from Stripe">
        {({ account }) =>
          account ? (
            <>
              <FigureLines
                css={{ '& dd': { flexShrink: 1, overflowWrap: 'anywhere', textAlign: 'end' } }}
                figures={[
                  { label: 'Holder', value: <bdi>{account.name ?? 'Not given yet'}</bdi> },
                  { label: 'Email', value: account.email ?? '–' },
                  { label: 'Country', value: countries.of(account.country) },
                  { label: 'Account', value: account.id ?? '–' },
                ]}
              />
              <Notice status={toConfirm ? 'warning' : 'info'}>
                {accountWording(account).advice}
              </Notice>
            </>
          ) : (
            <Text>
              None yet. Send the guest their private link: they set it up from there, with no
              Ovation account.
            </Text>
          )
        }
      </Loaded>
      <FormError error={confirm.error ?? forget.error} fallback="Failed to change the account" />
    </Dialog>
  );
}
