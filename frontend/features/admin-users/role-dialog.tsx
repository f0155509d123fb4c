import { useState, type ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { hasRole, roles } from '#shared/roles';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/use-me';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { ChoiceCards } from './choice-cards';
import { roleDescriptions } from './role-descriptions';
import { UserIdentity } from './user-identity';

export function RoleDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const me = useMe();
  const [role, setRole] = useState(user.role);
  const { run, isPending, error } = useAction('PUT /api/admin/users/{id}/role', {
    refreshes: ['GET /api/admin/users', 'GET /api/users/me'],
    onSuccess(reply) {
      toast.success(`${user.username}'s role is now ${reply.user.role}`);
      onClose();
    },
  });

  const amOwner = me?.role === 'owner';
  const isLocked = user.role === 'owner' && !amOwner;
  const choices = roles.map((value) => ({
    ...roleDescriptions[value],
    value,
    disabled: isLocked || (value === 'owner' && !amOwner),
  }));

  return (
    <FormDialog
      title="Change role"
      submitLabel="Save role"
      submitDisabled={role === user.role}
      isPending={isPending}
      error={error}
      failure="Failed to change the role"
      onSubmit={() => void run({ params: { id: user.id }, body: { role } })}
      onClose={onClose}
    >
      <UserIdentity user={user} />
      <ChoiceCards label="Role" choices={choices} value={role} onChange={setRole} />
      {!amOwner && <Notice status="info">Only an owner can appoint or change an owner.</Notice>}
      {me?.id === user.id && !hasRole(role, user.role) && (
        <Notice status="warning">
          This is your own account. You lose that access at once, and cannot give it back to
          yourself.
        </Notice>
      )}
    </FormDialog>
  );
}
