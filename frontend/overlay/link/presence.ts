import type { Address } from './server';

/** A page's part among the others of its OBS, where each scene may load one of its own. */
export interface Presence {
  /** It may be on the stream, so it plays alerts. */
  shown: boolean;
  /** Of the shown pages with its source name, it alone makes sound and reports to the server. */
  leads: boolean;
}

declare global {
  interface WindowEventMap {
    obsSourceVisibleChanged: CustomEvent<{ visible: boolean }>;
    obsSourceActiveChanged: CustomEvent<{ active: boolean }>;
  }
}

/** The sources of one OBS share their locks. Another OBS has its own, and so its own sound. */
function lockName({ key, source, muted }: Address): string {
  return `ovation:lead:${key.slice(-6)}:${source}:${muted}`;
}

/** Whether any page speaks for this source. */
export async function hasLeader(address: Address): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === lockName(address));
}

/**
 * OBS tells a page when it becomes visible, which includes the preview and the multiview, and when
 * it becomes active, which is the stream. It sends neither event at load, where only
 * `document.hidden` says anything (https://github.com/obsproject/obs-browser/issues/255). So a
 * visible page counts as shown until it is told otherwise, and one that is told it is active takes
 * the lead from any that only supposed so.
 */
export function watchPresence(address: Address, onChange: (presence: Presence) => void): void {
  // A tab in the background of a desktop browser plays on.
  const isVisible = (): boolean => !('obsstudio' in window && document.hidden);
  let visible = isVisible();
  let active: boolean | undefined;
  let presence: Presence = { shown: false, leads: false };
  let claim: AbortController | undefined;

  function claimLead(steal: boolean): void {
    claim?.abort();
    const { signal } = (claim = new AbortController());
    const lead = (leads: boolean): void => onChange((presence = { shown: true, leads }));
    navigator.locks
      .request(lockName(address), steal ? { steal } : { signal }, async () => {
        if (signal.aborted) return;
        lead(true);
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
      })
      .catch(() => {
        if (signal.aborted) return;
        // Another page took the lead. This one follows, and waits for it again.
        lead(false);
        claimLead(false);
      });
  }

  function update(steal = false): void {
    const shown = active ?? visible;
    if (!shown) claim?.abort();
    else if (steal || !presence.shown) claimLead(steal);
    onChange((presence = { shown, leads: shown && presence.leads }));
  }

  function setVisible(now: boolean): void {
    visible = now;
    if (!visible && active) active = undefined;
    update();
  }

  document.addEventListener('visibilitychange', () => setVisible(isVisible()));
  window.addEventListener('obsSourceVisibleChanged', ({ detail }) => setVisible(detail.visible));
  window.addEventListener('obsSourceActiveChanged', ({ detail }) =>
    update((active = detail.active)),
  );
  update();
}
