import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { counterText } from '../../ui/forms/too-long';
import type { TipDraft, TipReading } from './tip-draft';
import { TipField } from './tip-field';

interface SenderFieldsProps {
  show: PublicShow;
  draft: TipDraft;
  problems: TipReading['problems'];
  onChange: (changes: Partial<TipDraft>) => void;
}

/** The name, the choice to hide it, and the message. */
export function SenderFields({ show, draft, problems, onChange }: SenderFieldsProps): ReactNode {
  const { allowAnonymousDonations, maxMessageLength } = show.settings;
  const { starMultiplier } = show.pricing;
  const isHidden = draft.anonymous && allowAnonymousDonations;
  return (
    <>
      <div>
        <TipField
          label="Your name"
          aside={isHidden ? 'Not sent' : 'Shown on air'}
          problem={problems.name}
        >
          {(control) => (
            <input
              {...control}
              className="tip-input"
              dir="auto"
              autoComplete="nickname"
              required={!isHidden}
              disabled={isHidden}
              value={draft.name}
              onChange={(event) => onChange({ name: event.target.value })}
            />
          )}
        </TipField>
        {allowAnonymousDonations && (
          <label className="tip-check">
            <input
              type="checkbox"
              checked={draft.anonymous}
              onChange={(event) => onChange({ anonymous: event.target.checked })}
            />
            Send anonymously {starMultiplier > 1 && <small>{starMultiplier}x anonymity fee</small>}
          </label>
        )}
        {draft.anonymous && !allowAnonymousDonations && (
          <p className="tip-problem" role="alert">
            Anonymous tips have been turned off, so your name will be shown.
          </p>
        )}
      </div>
      <TipField
        label="Message (optional)"
        aside={counterText(draft.message, maxMessageLength)}
        problem={problems.message}
      >
        {(control) => (
          <textarea
            {...control}
            className="tip-input"
            dir="auto"
            rows={3}
            value={draft.message}
            onChange={(event) => onChange({ message: event.target.value })}
          />
        )}
      </TipField>
    </>
  );
}
