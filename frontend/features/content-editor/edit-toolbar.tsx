import { Box, Button, Flex, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import type { ContentDraft } from '../../flows/site-text/content-draft';
import { SubmitButton } from '../../ui/submit-button';
import { SwitchField } from '../../ui/forms/toggles';

const HEIGHT = '12';
const PAGES_WITH_TEXT = ['/', '/dashboard', '/guest-donate', '/store', '/admin/test'];

interface EditToolbarProps {
  draft: ContentDraft;
  hasUnsavedForm: boolean;
  isSaving: boolean;
  onSave: () => void;
  onDiscard: () => void;
}

export function EditToolbar(props: EditToolbarProps): ReactNode {
  const { draft, hasUnsavedForm, isSaving, onSave, onDiscard } = props;
  const { pathname } = useLocation();
  const { isEditing, hasChanges, setEditing } = draft;
  return (
    <Box h={HEIGHT} _print={{ display: 'none' }}>
      <Flex
        as="aside"
        aria-label="Page text"
        data-edit-toolbar
        position="fixed"
        insetX="0"
        bottom="0"
        zIndex="docked"
        h={HEIGHT}
        align="center"
        gap="2"
        px={{ base: '3', md: '8' }}
        bg="bg.panel"
        borderTopWidth="1px"
        whiteSpace="nowrap"
      >
        <Flex me="auto">
          <SwitchField label="Edit Mode" checked={isEditing} onChange={setEditing} />
        </Flex>
        {isEditing && !PAGES_WITH_TEXT.includes(pathname) && (
          <Link asChild hideBelow="md" textStyle="sm" variant="underline" me="2">
            <RouterLink to="/admin/test">Go to the editable text</RouterLink>
          </Link>
        )}
        {hasChanges && (
          <>
            <Text hideBelow="sm" textStyle="sm" color="fg.warning">
              Unsaved changes
            </Text>
            <Button size="xs" variant="ghost" colorPalette="gray" onClick={onDiscard}>
              Discard
            </Button>
          </>
        )}
        <SubmitButton
          size="xs"
          minH="8"
          py="0"
          variant={hasChanges || hasUnsavedForm ? 'solid' : 'outline'}
          isPending={isSaving}
          onClick={onSave}
        >
          Save Changes
        </SubmitButton>
      </Flex>
    </Box>
  );
}
