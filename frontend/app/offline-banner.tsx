import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore, type ReactNode } from 'react';
import { t } from '../language/words';
import { Notice } from '../ui/notice';

export function OfflineBanner(): ReactNode {
  const isOnline = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());
  if (isOnline) return null;
  return (
    <Notice
      status="warning"
      position="fixed"
      bottom="16"
      left="4"
      w="auto"
      maxW="calc(100vw - 2rem)"
      zIndex="banner"
      boxShadow="lg"
    >
      {t('app.offline')}
    </Notice>
  );
}
