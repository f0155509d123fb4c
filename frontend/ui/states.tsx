import { Button, Center, Circle, Spinner, Text, VStack } from '@chakra-ui/react';
import { CloudAlert, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorText } from '../language/error-text';
import { t } from '../language/words';

export function Loading({
  label = t('app.loading'),
  minH = '40',
}: {
  label?: string;
  minH?: string;
}): ReactNode {
  return (
    <Center role="status" aria-label={label} minH={minH}>
      <Spinner size="lg" color="brand.fg" borderWidth="3px" />
    </Center>
  );
}

interface EmptyProps {
  title: ReactNode;
  description?: ReactNode;
  icon?: ReactNode;
  /** What to do next, such as a button. */
  children?: ReactNode;
}

export function Empty({
  title,
  description,
  icon = <Sparkles />,
  children,
}: EmptyProps): ReactNode {
  return (
    <VStack gap="3" py="10" px="4" textAlign="center">
      <Circle size="12" bg="colorPalette.subtle" color="colorPalette.fg" aria-hidden>
        {icon}
      </Circle>
      <Text fontWeight="semibold">{title}</Text>
      {description && (
        <Text color="fg.muted" textStyle="sm" maxW="md" mt="-2">
          {description}
        </Text>
      )}
      {children}
    </VStack>
  );
}

interface FailedProps {
  title?: string;
  error?: unknown;
  onRetry?: () => void;
}

export function Failed({ title = t('app.notLoaded'), error, onRetry }: FailedProps): ReactNode {
  return (
    <Center role="alert" colorPalette="red">
      <Empty icon={<CloudAlert />} title={title} description={errorText(error, '')}>
        {onRetry && (
          <Button variant="outline" colorPalette="brand" size="sm" onClick={onRetry}>
            {t('app.tryAgain')}
          </Button>
        )}
      </Empty>
    </Center>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  /** The title of the error state. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** A read's spinner, error or content. Content stays up when a later fetch fails. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return <Failed title={failure} error={query.error} onRetry={() => void query.refetch()} />;
}
