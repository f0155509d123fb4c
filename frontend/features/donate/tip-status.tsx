import type { ReactNode } from 'react';

interface TipStatusProps {
  icon: ReactNode;
  title: string;
  mood?: 'celebrate' | 'wait';
  children?: ReactNode;
}

/** What the card holds when it holds no form. */
export function TipStatus({ icon, title, mood, children }: TipStatusProps): ReactNode {
  return (
    <div className="tip-status" role="status" data-mood={mood}>
      <span className="tip-status-icon" aria-hidden>
        {icon}
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
