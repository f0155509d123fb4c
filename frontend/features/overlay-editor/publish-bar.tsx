import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SwitchField } from '../../ui/forms/toggles';
import { FormError, Notice } from '../../ui/notice';
import type { SceneDraft } from './use-scene-draft';

export function statusOf({ holds, hasChanges, isPublishing, error }: SceneDraft): string {
  if (!hasChanges) return holds ? 'Published' : 'Saved';
  return isPublishing || !(holds || error) ? 'Saving…' : 'Your changes are not on air yet';
}

export function PublishBar({ draft }: { draft: SceneDraft }): ReactNode {
  const { holds, hasChanges, isPublishing } = draft;
  const isIdle = !hasChanges || isPublishing;
  return (
    <>
      <SwitchField
        label="Publish as I edit"
        checked={!holds}
        onChange={(atOnce) => draft.setHolds(!atOnce)}
      />
      {(holds || Boolean(draft.error)) && (
        <Flex gap="2" ms="auto">
          <Button
            size="sm"
            variant="ghost"
            colorPalette="gray"
            aria-disabled={isIdle}
            onClick={() => isIdle || draft.discard()}
          >
            Discard
          </Button>
          <Button size="sm" aria-disabled={isIdle} onClick={draft.publish}>
            Publish
          </Button>
        </Flex>
      )}
    </>
  );
}

export function PublishNotices({ draft }: { draft: SceneDraft }): ReactNode {
  return (
    <>
      <FormError error={draft.error} fallback="Failed to save the layout" />
      {draft.isOvertaken && (
        <Notice status="info">
          Someone else has changed this scene, and you see their changes with yours. Where you both
          changed one thing, Publish keeps yours.
        </Notice>
      )}
    </>
  );
}
