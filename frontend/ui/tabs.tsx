import { Tabs as ChakraTabs } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode; icon?: ReactNode; content?: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  /** Keeps a visited tab's content, and what was typed in it, while another tab shows. */
  keepMounted?: boolean;
  /** The content of tabs that have none of their own. */
  children?: ReactNode;
}

export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, tabs, value, onChange, keepMounted, children } = props;
  return (
    <ChakraTabs.Root
      lazyMount
      unmountOnExit={!keepMounted}
      variant="plain"
      value={value}
      onValueChange={(change) => onChange(change.value as Value)}
    >
      <ChakraTabs.List aria-label={label} display="flex" flexWrap="wrap" gap="1">
        {tabs.map((tab) => (
          <ChakraTabs.Trigger
            key={tab.value}
            value={tab.value}
            flexShrink="0"
            px={{ base: '3', md: '4' }}
            fontWeight="semibold"
            borderRadius="l2"
            color="fg.muted"
            _icon={{ boxSize: '4' }}
            _hover={{ color: 'fg.hover' }}
            _selected={{ bg: 'brand.muted', color: 'brand.fg!' }}
          >
            {tab.icon}
            {tab.label}
          </ChakraTabs.Trigger>
        ))}
      </ChakraTabs.List>
      {tabs.map((tab) => (
        <ChakraTabs.Content key={tab.value} value={tab.value} pt="5">
          <ErrorBoundary>{tab.content ?? (tab.value === value && children)}</ErrorBoundary>
        </ChakraTabs.Content>
      ))}
    </ChakraTabs.Root>
  );
}
