import { useState, type ReactNode } from 'react';
import { t } from '../../language/words';

const COPIED_MS = 2_500;

interface CopyLinkProps {
  path: string;
  className: string;
  icon?: ReactNode;
  label: string;
}

export function CopyLink({ path, className, icon, label }: CopyLinkProps): ReactNode {
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    const link = location.origin + path;
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
      setTimeout(() => setCopied(false), COPIED_MS);
    } catch {
      // The browsers inside chat apps often refuse the clipboard.
      prompt(label, link);
    }
  }

  return (
    <button type="button" className={className} aria-live="polite" onClick={() => void copy()}>
      {icon}
      {isCopied ? t('tip.linkCopied') : label}
    </button>
  );
}
