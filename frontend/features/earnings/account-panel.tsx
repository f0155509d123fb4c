import { SimpleGrid, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { PayeeStatus } from '#shared/contracts/transfers';
import { useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { voice } from '../../language/voice';
import { t, type MessageId } from '../../language/words';
import { SelectField, TextField } from '../../ui/forms/fields';
import { FormError, Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SubmitButton } from '../../ui/submit-button';
import { keyWhileAway } from './guest-key';
import { stripeCountries } from './stripe-countries';

const STATES = {
  unfinished: ['warning', 'account.unfinished'],
  pending: ['info', 'account.pending'],
  unconfirmed: ['info', 'account.unconfirmed'],
  ready: ['success', 'account.ready'],
  unsupported: ['warning', 'account.unsupported'],
  rejected: ['warning', 'account.rejected'],
} as const;

const REFUSALS: Record<string, MessageId> = {
  bad_input: 'account.details',
  account_tries: 'account.tries',
  connect_refused: 'account.refused',
};

function Status({ state, confirmed }: PayeeStatus): ReactNode {
  const [status, message] = STATES[state === 'ready' && !confirmed ? 'unconfirmed' : state];
  return <Notice status={status}>{t(message)}</Notice>;
}

/** Lets a guest set up the account to which the show sends their money, if the show pays by Stripe. */
export function AccountPanel({ guestKey }: { guestKey: string }): ReactNode {
  const query = { key: guestKey };
  const { data } = useApi('GET /api/guest/account', { query });
  const [country, setCountry] = useState('');
  const [email, setEmail] = useState('');
  const { run, isPending, error } = useAction('POST /api/guest/account', {
    refreshes: ['GET /api/guest/account'],
    onSuccess({ url }) {
      keyWhileAway.write(guestKey);
      location.assign(url);
    },
  });
  if (!data?.enabled) return null;

  const { account } = data;
  const { language, locale } = voice();
  const isNew = !account || account.state === 'unsupported';
  const refusal = error && REFUSALS[error.code];
  // Any other conflict is told by the account's state, which has been read again.
  const problem = refusal ? t(refusal) : error?.status !== 409 && error;

  return (
    <Panel title={t('account.title')} description={!account && t('account.intro')}>
      <chakra.form
        noValidate
        display="grid"
        gap="4"
        onSubmit={(event) => {
          event.preventDefault();
          void run({ query, body: isNew ? { country, email, language } : {} });
        }}
      >
        {account && <Status {...account} />}
        {isNew && (
          <SimpleGrid columns={{ sm: 2 }} gap="4">
            <SelectField
              label={t('account.country')}
              hint={t('account.countryNote')}
              options={[{ value: '', label: '', disabled: true }, ...stripeCountries(locale)]}
              value={country}
              onChange={setCountry}
            />
            <TextField
              label={t('account.email')}
              type="email"
              autoComplete="email"
              value={email}
              onChange={setEmail}
            />
          </SimpleGrid>
        )}
        <FormError error={problem} />
        {(isNew || account.state === 'unfinished') && (
          <SubmitButton isPending={isPending} justifySelf={{ sm: 'start' }}>
            {t('account.continue')}
          </SubmitButton>
        )}
      </chakra.form>
    </Panel>
  );
}
