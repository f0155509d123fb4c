import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Reply } from '#shared/contracts/index';
import { formatDateTime } from '../../ui/dates';
import { Notice } from '../../ui/notice';

type Refusal = NonNullable<Reply<'GET /api/admin/set-up'>['setUp']['stripeRefusal']>;

/** Buyers are told only that Stripe said no. This is where the owner learns why. */
export function StripeRefusalNotice({ at, action, cause }: Refusal): ReactNode {
  return (
    <Notice status="error" title={`Stripe refused to ${action}`} mb="6">
      <Text>“{cause}”</Text>
      <Text mt="1">
        Last seen {formatDateTime(at)}. Check your account and its key in Stripe’s dashboard, then
        run <code>ovation doctor</code>.
      </Text>
    </Notice>
  );
}
