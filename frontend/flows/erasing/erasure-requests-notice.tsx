import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCounted } from '#shared/money';
import { useApi } from '../../api/queries';
import { Notice } from '../../ui/notice';

/** Nothing else tells an admin that a viewer is waiting. */
export function ErasureRequestsNotice(): ReactNode {
  const count = useApi('GET /api/admin/erasures').data?.requestCount;
  if (!count) return null;
  return (
    <Notice
      mb="5"
      status="info"
      alignItems="center"
      title={`${formatCounted(count, 'viewer')} asked to be erased`}
      action={
        <Button asChild size="sm" variant="outline">
          <Link to="/admin/privacy">Open Privacy</Link>
        </Button>
      }
    />
  );
}
