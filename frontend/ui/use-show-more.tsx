import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '#shared/money';

/** The start of a list that may hold thousands, and the button that shows more of it. */
export function useShowMore<Item>(items: Item[], step: number): [Item[], ReactNode] {
  const [count, setCount] = useState(step);
  const button = items.length > count && (
    <Button variant="ghost" size="sm" w="full" mt="2" onClick={() => setCount(count + step)}>
      Show more ({formatCount(items.length - count)} left)
    </Button>
  );
  return [items.slice(0, count), button];
}
