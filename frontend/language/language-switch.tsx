import { useState, type ReactNode } from 'react';
import { LANGUAGES, type Language } from '#shared/languages';
import { rememberLanguage } from './reader';
import type { Speak } from './speak';
import { useVoice } from './voice';
import { t } from './words';

const OWN_NAMES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  ja: '日本語',
};

interface Props {
  speak: Speak;
  className?: string;
}

/** A plain select, for the page to style. The page changes in place, so nothing typed is lost. */
export function LanguageSwitch({ speak, className }: Props): ReactNode {
  const { language } = useVoice();
  const [loading, setLoading] = useState<Language>();
  const [hasFailed, setFailed] = useState(false);

  async function choose(next: Language): Promise<void> {
    setLoading(next);
    setFailed(false);
    await speak(next).then(
      () => rememberLanguage(next),
      () => setFailed(true),
    );
    setLoading((latest) => (latest === next ? undefined : latest));
  }

  return (
    <>
      <select
        className={className}
        aria-label={t('common.language')}
        translate="no"
        value={loading ?? language}
        onChange={(event) => void choose(event.target.value as Language)}
      >
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={each}>
            {OWN_NAMES[each]}
          </option>
        ))}
      </select>
      {hasFailed && <span role="alert">{t('refusal.offline')}</span>}
    </>
  );
}
