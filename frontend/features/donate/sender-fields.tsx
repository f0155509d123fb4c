import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { starsText, t } from '../../language/words';
import { counterText } from '../../ui/forms/too-long';
import type { TipDraft, TipReading } from './tip-draft';
import { TipCheck, TipField } from './tip-field';

interface SenderFieldsProps {
  show: PublicShow;
  draft: TipDraft;
  tip: TipReading;
  problems: TipReading['problems'];
  onChange: (changes: Partial<TipDraft>) => void;
}

function anonymityCost({ target, starsIfNamed, starsIfHidden = 0 }: TipReading): string {
  if (!starsIfNamed || starsIfHidden === starsIfNamed) return t('tip.airsAsAnonymous');
  const name = target?.name ?? t('tip.yourGuest');
  return t('tip.anonymityCost', { name, amount: starsText(starsIfHidden), count: starsIfNamed });
}

/** The name, the choice to hide it, and the message. */
export function SenderFields(props: SenderFieldsProps): ReactNode {
  const { show, draft, tip, problems, onChange } = props;
  const { allowAnonymousDonations } = show.settings;
  const { anonymous, room } = tip;
  const whereNamed = show.late ? t('tip.shownToGuest') : t('tip.shownOnAir');
  return (
    <>
      <div>
        <TipField
          label={t('tip.name')}
          aside={anonymous ? t('tip.notSent') : whereNamed}
          problem={problems.name}
        >
          {(control) => (
            <input
              {...control}
              className="tip-input"
              dir="auto"
              autoComplete="nickname"
              required={!anonymous}
              disabled={anonymous}
              value={draft.name}
              onChange={(event) => onChange({ name: event.target.value })}
            />
          )}
        </TipField>
        {allowAnonymousDonations && (
          <TipCheck
            label={t('tip.sendAnonymously')}
            hint={anonymityCost(tip)}
            checked={draft.anonymous}
            onChange={(checked) => onChange({ anonymous: checked })}
          />
        )}
        {draft.anonymous && !allowAnonymousDonations && (
          <p className="tip-problem" role="alert">
            {t('tip.anonymityOff')}
          </p>
        )}
      </div>
      <TipField
        label={t('tip.message')}
        aside={room.maxCharacters > 0 ? counterText(draft.message, room.maxCharacters) : undefined}
        hint={room.hint}
        problem={problems.message}
      >
        {(control) => (
          <textarea
            {...control}
            className="tip-input"
            dir="auto"
            rows={2}
            value={draft.message}
            onChange={(event) => onChange({ message: event.target.value })}
          />
        )}
      </TipField>
    </>
  );
}
