import { Box, Flex, Heading, Text, type BoxProps } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface PanelProps extends Omit<BoxProps, 'title'> {
  /** Also names the panel as a region. */
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Panel({ title, description, actions, children, ...box }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <Box
      as="section"
      aria-labelledby={title ? titleId : undefined}
      layerStyle="panel"
      p={{ base: '4', md: '6' }}
      minW="0"
      {...box}
    >
      {(title || actions) && (
        <Flex align="center" justify="space-between" gap="3" wrap="wrap" mb="4">
          <Box minW="0" flex="1 1 12rem">
            {title && (
              <Heading id={titleId} size="lg" overflowWrap="anywhere">
                {title}
              </Heading>
            )}
            {description && (
              <Text color="fg.muted" textStyle="sm" mt="0.5">
                {description}
              </Text>
            )}
          </Box>
          {actions && (
            <Flex gap="2" wrap="wrap" align="center">
              {actions}
            </Flex>
          )}
        </Flex>
      )}
      {children}
    </Box>
  );
}
