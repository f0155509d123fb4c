import { useLayoutEffect } from 'react';

/** Names the browser's tab, once the organization is known. */
export function useTabTitle(organization: string | undefined, page?: string): void {
  useLayoutEffect(() => {
    if (organization) document.title = `${page ? `${page} · ` : ''}${organization} | Ovation`;
  }, [organization, page]);
}
