import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { limits } from '#shared/limits';
import { isVisible } from '#shared/text';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { tooLong } from '../../ui/forms/too-long';
import { toast } from '../../ui/toast';

export function OnAirNameDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const [name, setName] = useState(user.nameSource === 'placeholder' ? '' : user.username);
  const [wasSubmitted, setSubmitted] = useState(false);
  const saving = useAction('PUT /api/users/me/name', {
    refreshes: ['GET /api/users/me'],
    onSuccess({ user: { username, nameSource } }) {
      updateCached('GET /api/users/me', (me) => ({ user: { ...me.user, username, nameSource } }));
      toast.success(`You go on air as ${username}`);
      onClose();
    },
  });
  const problem = isVisible(name) ? tooLong(name, limits.nameLength) : 'Enter a name.';

  return (
    <FormDialog
      title="Your on-air name"
      size="sm"
      submitLabel="Save name"
      isPending={saving.isPending}
      error={saving.error}
      failure="Your name could not be saved. Please try again."
      onClose={onClose}
      onSubmit={() => {
        setSubmitted(true);
        if (!problem) void saving.run({ body: { name } });
      }}
    >
      <Text color="fg.muted">
        Everyone watching sees this name with your gifts. A moderator may read it first.
      </Text>
      <TextField
        label="Name"
        required
        dir="auto"
        autoComplete="nickname"
        hint="Gifts that you have already sent keep their name."
        value={name}
        error={(wasSubmitted || isVisible(name)) && problem}
        onChange={(typed) => {
          setName(typed);
          saving.clearError();
        }}
      />
      {user.nameSource === 'chosen' && (
        <Button
          variant="outline"
          size="sm"
          alignSelf="start"
          aria-disabled={saving.isPending}
          onClick={() => saving.isPending || void saving.run({ body: { name: null } })}
        >
          Use my account's name
        </Button>
      )}
    </FormDialog>
  );
}
