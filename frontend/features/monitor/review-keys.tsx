import { Flex, Kbd, Span } from '@chakra-ui/react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { stored } from '../../base/stored';
import { toast } from '../../ui/toast';
import { SwitchField } from '../../ui/forms/toggles';
import type { Decision, Review } from './use-review';

const DECISIONS: Record<string, Decision> = {
  a: 'approve',
  w: 'approve-without-text',
  r: 'reject',
};
const STEPS: Record<string, number> = { j: 1, k: -1, arrowdown: 1, arrowup: -1 };
const LEGEND = [
  ['J / K', 'next, previous'],
  ['A', 'approve'],
  ['W', 'without text'],
  ['R', 'reject'],
  ['Shift A', 'approve all'],
];
const TYPING = 'textarea, select, input:not([type=checkbox]), [role=dialog], [role=alertdialog]';

// WCAG 2.1.4: single-letter keys must have an off switch, for those who type by voice.
const preference = stored<boolean>('localStorage', 'review-keys');

interface ReviewKeysProps {
  review: Review;
  onApproveAll: () => void;
}

export function ReviewKeys({ review, onApproveAll }: ReviewKeysProps): ReactNode {
  const [enabled, setEnabled] = useState(() => preference.read() ?? true);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { gifts, selected, select, decide } = review;
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    const [step, decision] = [STEPS[key], DECISIONS[key]];
    if (!enabled || gifts.length === 0 || (!step && !decision)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(TYPING)) return;
    if (key.startsWith('arrow') && !target.closest('[data-pending]')) return;
    event.preventDefault();

    if (step) {
      const next = selected ? (gifts[gifts.indexOf(selected) + step] ?? selected) : gifts[0];
      document
        .querySelector<HTMLElement>(`[data-pending="${CSS.escape(next?.id ?? '')}"]`)
        ?.focus();
    } else if (decision && !event.repeat) {
      if (key === 'a' && event.shiftKey) return onApproveAll();
      if (selected) return decide(selected, decision);
      select(gifts[0]);
      toast.warning('That gift was already decided. The oldest one is now selected.');
    }
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return (
    <Flex align="center" columnGap="4" rowGap="1" wrap="wrap" textStyle="xs" hideBelow="md">
      <SwitchField
        label="Keys"
        checked={enabled}
        onChange={(checked) => {
          setEnabled(checked);
          preference.write(checked);
        }}
      />
      {enabled &&
        LEGEND.map(([keys, meaning]) => (
          <Span key={keys} color="fg.muted">
            <Kbd size="sm" colorPalette="gray">
              {keys}
            </Kbd>{' '}
            {meaning}
          </Span>
        ))}
    </Flex>
  );
}
