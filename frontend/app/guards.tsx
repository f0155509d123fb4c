import { Button } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, Outlet, useLocation } from 'react-router-dom';
import { hasRole, type Role } from '#shared/roles';
import { useMe } from '../api/use-me';
import { t } from '../language/words';
import { Empty, Failed, Loading } from '../ui/states';
import { useSession } from './session';

/** Only decides what to show. The server checks the role at every call. */
export function Guard({ role }: { role: Role }): ReactNode {
  const { status, error } = useSession();
  const me = useMe();
  const { pathname, search } = useLocation();

  if (status === 'signed-out') {
    const back = new URLSearchParams({ redirect_url: pathname + search });
    return <Navigate to={`/sign-in?${back}`} replace />;
  }
  if (status === 'failed') {
    return (
      <Failed title={t('account.notLoaded')} error={error} onRetry={() => location.reload()} />
    );
  }
  if (!me) return <Loading minH="60vh" />;
  if (hasRole(me.role, role)) return <Outlet />;
  return (
    <Empty
      icon={<Lock />}
      title="You do not have access to this page"
      description={`It is for the show's ${role === 'finance' ? 'accountants and admins' : `${role}s`}. An admin can change your role.`}
    >
      <Button asChild>
        <Link to="/dashboard">Go to the dashboard</Link>
      </Button>
    </Empty>
  );
}

/** Redirects, keeping the query and hash. */
export function Renamed({ to }: { to: string }): ReactNode {
  const { search, hash } = useLocation();
  return <Navigate to={{ pathname: to, search, hash }} replace />;
}

export function Home(): ReactNode {
  const { status } = useSession();
  return status === 'signed-out' ? <Renamed to="/guest-donate" /> : <Guard role="viewer" />;
}
