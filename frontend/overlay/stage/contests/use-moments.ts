import { useState } from 'react';
import { serverNowMs } from '../../../base/server-clock';

/** Longer than a source takes to notice a result whose push was lost. */
const NEWS_MS = 8_000;

/** Whether a result had just been declared when it was first drawn. An old one gets no fanfare. */
export function useIsNews(finalAt: string | null): boolean {
  const [isNews] = useState(() => !finalAt || serverNowMs() - Date.parse(finalAt) < NEWS_MS);
  return isNews;
}

/** The side that last took the lead from another. A tie in between changes nothing. */
export function useOvertaker(leader: number | undefined): number | undefined {
  const [lead, setLead] = useState({ leader, wasTaken: false });
  if (leader !== undefined && leader !== lead.leader) {
    setLead({ leader, wasTaken: lead.leader !== undefined });
  }
  return lead.wasTaken && lead.leader === leader ? leader : undefined;
}
