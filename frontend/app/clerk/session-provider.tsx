import { useAuth } from '@clerk/react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { setSession } from '../../api/client';
import { useApi } from '../../api/queries';
import { openSocket } from '../../api/socket';
import { MeContext } from '../../api/use-me';
import { t } from '../../language/words';
import { toast } from '../../ui/toast';
import { SessionContext, type Session } from '../session';
import { ExpiredDialog } from './expired-dialog';

const CLERK_PATIENCE_MS = 20_000;

interface SessionProviderProps {
  orgId: string;
  socketUrl: string;
  children: ReactNode;
}

export function SessionProvider({ orgId, socketUrl, children }: SessionProviderProps): ReactNode {
  const { isLoaded, isSignedIn, userId, getToken, signOut } = useAuth();
  const [isLeaving, setLeaving] = useState(false);
  const [isOverdue, setOverdue] = useState(false);

  useLayoutEffect(() => setSession({ getToken, orgId }), [getToken, orgId]);
  const me = useApi('GET /api/users/me', {}, { enabled: isSignedIn === true });
  const user = me.data?.user;

  useEffect(() => {
    if (isLoaded) return;
    const timer = setTimeout(() => setOverdue(true), CLERK_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isLoaded]);

  // Nothing that was loaded for one user may stay on screen for the next.
  const isSomeoneElse = Boolean(user && userId && user.id !== userId);
  useEffect(() => {
    if (isSomeoneElse) location.reload();
  }, [isSomeoneElse]);

  function status(): Session['status'] {
    if (!isLoaded) return isOverdue && !user ? 'failed' : 'loading';
    if (isLeaving) return 'loading';
    if (!isSignedIn) return user ? 'expired' : 'signed-out';
    if (me.error?.status === 401) return 'expired';
    if (user) return 'signed-in';
    return me.error ? 'failed' : 'loading';
  }

  const session: Session = {
    status: status(),
    error: me.error,
    signOut() {
      setLeaving(true);
      signOut({ redirectUrl: '/guest-donate' }).then(
        () => location.assign('/guest-donate'),
        () => {
          setLeaving(false);
          toast.error(t('account.notSignedOut'));
        },
      );
    },
  };

  const wantsSocket = session.status === 'signed-in';
  useEffect(() => {
    if (!wantsSocket) return;
    return openSocket(async () => `${socketUrl}?token=${await getToken()}`);
  }, [wantsSocket, socketUrl, getToken]);

  return (
    <SessionContext value={session}>
      <MeContext value={user}>{children}</MeContext>
      {session.status === 'expired' && <ExpiredDialog onLeave={session.signOut} />}
    </SessionContext>
  );
}
