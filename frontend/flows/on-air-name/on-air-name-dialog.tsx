import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { limits } from '#shared/limits';
import { isVisible } from '#shared/text';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { senderName } from '../../language/default-texts';
import { t } from '../../language/words';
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
      toast.success(t('name.saved', { name: senderName(username) }));
      onClose();
    },
  });
  const problem = isVisible(name) ? tooLong(name, limits.nameLength) : t('name.missing');

  return (
    <FormDialog
      title={t('name.title')}
      size="sm"
      submitLabel={t('name.save')}
      isPending={saving.isPending}
      error={saving.error}
      failure={t('name.failed')}
      onClose={onClose}
      onSubmit={() => {
        setSubmitted(true);
        if (!problem) void saving.run({ body: { name } });
      }}
    >
      <Text color="fg.muted">{t('name.whoSees')}</Text>
      <TextField
        label={t('name.label')}
        required
        dir="auto"
        autoComplete="nickname"
        hint={t('name.pastGifts')}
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
          {t('name.useAccounts')}
        </Button>
      )}
    </FormDialog>
  );
}
