import { Component, type ReactNode } from 'react';
import { t } from '../language/words';
import { Failed } from './states';

/** Keeps a fault in one region from blanking the rest. Give it a new `key` to start afresh. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return <Failed title={t('app.partBroken')} onRetry={() => location.reload()} />;
  }
}
