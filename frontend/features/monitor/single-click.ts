import type { MouseEventHandler } from 'react';

/**
 * Ignores the second half of a double click. By then the button has often turned into its
 * opposite, or the next row has slid under the pointer.
 */
export function singleClick(act: () => unknown): MouseEventHandler {
  return (event) => {
    if (event.detail <= 1) void act();
  };
}
