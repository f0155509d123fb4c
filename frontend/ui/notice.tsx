import { Alert } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { errorText } from '../language/error-text';

interface NoticeProps extends Omit<Alert.RootProps, 'title'> {
  title?: ReactNode;
  action?: ReactNode;
}

/** A message that stays in place. `status` is info, success, warning or error. */
export function Notice({ title, action, children, ...root }: NoticeProps): ReactNode {
  return (
    <Alert.Root
      role={root.status === 'error' ? 'alert' : 'status'}
      borderRadius="l2"
      flexWrap="wrap"
      {...root}
    >
      <Alert.Indicator />
      <Alert.Content minW="40" overflowWrap="anywhere">
        {title && <Alert.Title fontWeight="semibold">{title}</Alert.Title>}
        {children && <Alert.Description>{children}</Alert.Description>}
      </Alert.Content>
      {action}
    </Alert.Root>
  );
}

/** Why a form was refused, or nothing. `error` is a sentence or what a call threw. */
export function FormError({ error, fallback }: { error: unknown; fallback?: string }): ReactNode {
  return error ? <Notice status="error">{errorText(error, fallback)}</Notice> : null;
}
