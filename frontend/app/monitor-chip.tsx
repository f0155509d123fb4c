import { Badge, Span } from '@chakra-ui/react';
import { Eye } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { refresh, updateCached, useApi } from '../api/queries';
import { useSocketEvent } from '../api/socket';

const POLL_MS = 5_000;
const STATUS = 'GET /api/monitor/status';

/** Tells staff, on every page, that messages are waiting for approval before they go on air. */
export function MonitorChip(): ReactNode {
  const status = useApi(STATUS, {}, { refetchInterval: POLL_MS });
  useSocketEvent('monitor_updated', ({ part }) => {
    if (part === 'mode') void refresh(STATUS);
  });

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('focus', () => void refresh(STATUS), listening);
    window.addEventListener(
      'message',
      ({ origin, data }: MessageEvent<{ type?: unknown; enabled?: unknown } | null>) => {
        if (origin !== location.origin || data?.type !== 'monitor-mode-updated') return;
        updateCached(STATUS, () => ({ monitorMode: data.enabled === true }));
      },
      listening,
    );
    return () => listening.abort();
  }, []);

  if (!status.data?.monitorMode) return null;
  return (
    <Badge
      asChild
      colorPalette="red"
      variant="solid"
      size="lg"
      h="8"
      focusVisibleRing="outside"
      focusRingColor="white"
    >
      <Link to="/admin/monitor" aria-label="Monitor">
        <Eye size={16} aria-hidden />
        <Span hideBelow="sm">Monitor</Span>
      </Link>
    </Badge>
  );
}
