import { IconButton } from '@chakra-ui/react';
import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { SceneDraft } from './use-scene-draft';

/** Where Ctrl+Z belongs to the text, or to nothing. */
const ELSEWHERE = 'input:not([type=checkbox]), textarea, [role=dialog], [role=alertdialog]';

export function UndoButtons({ draft: { undo, redo } }: { draft: SceneDraft }): ReactNode {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      if ((event.target as Element).closest(ELSEWHERE)) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)?.();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);

  const buttons = [
    ['Undo', 'Ctrl+Z', <Undo2 />, undo],
    ['Redo', 'Ctrl+Shift+Z', <Redo2 />, redo],
  ] as const;
  return buttons.map(([label, keys, icon, act]) => (
    <IconButton
      key={label}
      size="sm"
      variant="outline"
      aria-label={label}
      title={`${label} (${keys})`}
      aria-disabled={!act}
      onClick={act}
    >
      {icon}
    </IconButton>
  ));
}
