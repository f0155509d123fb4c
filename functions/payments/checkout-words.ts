import type { Content } from '#shared/contracts/appearance';
import type { Language } from '#shared/languages';
import { formatCount } from '#shared/money';
import type { Sale } from '../store/entities/orders';
import type { SessionTerms } from './session';

interface Words {
  locale: SessionTerms['locale'];
  /** `%` stands for the recipient. */
  tip: string;
  /** Follows `tip` when the tipper covers the card fee. */
  fee: string;
  panel: string;
  show: string;
  star: string;
  stars: string;
}

// prettier-ignore
const WORDS: Record<Language, Words> = {
  en: { locale: 'en', tip: 'Tip for %', fee: ', and the card fee', panel: 'the whole panel', show: 'the show', star: 'star', stars: 'stars' },
  de: { locale: 'de', tip: 'Trinkgeld für %', fee: ' samt Kartengebühr', panel: 'die ganze Runde', show: 'die Show', star: 'Stern', stars: 'Sterne' },
  es: { locale: 'es', tip: 'Propina para %', fee: ', más la comisión', panel: 'todo el panel', show: 'el programa', star: 'estrella', stars: 'estrellas' },
  fr: { locale: 'fr', tip: 'Pourboire pour %', fee: ', frais de carte inclus', panel: 'tout le plateau', show: 'l’émission', star: 'étoile', stars: 'étoiles' },
  pt: { locale: 'pt-BR', tip: 'Gorjeta para %', fee: ', mais a taxa do cartão', panel: 'a bancada toda', show: 'o programa', star: 'estrela', stars: 'estrelas' },
  ja: { locale: 'ja', tip: '%へのチップ', fee: '（カード手数料込み）', panel: '出演者全員', show: '番組', star: 'スター', stars: 'スター' },
};

function productName(
  sale: Sale,
  language: Language,
  { singular, plural }: Content['stars'],
): string {
  const words = WORDS[language];
  if (sale.kind === 'tip') {
    const { recipient, guestName } = sale.earning;
    const tip = words.tip.split('%').join(recipient ? words[recipient] : guestName);
    return sale.coveredFeeCents ? tip + words.fee : tip;
  }
  const unit =
    sale.stars === 1 ? singular || plural || words.star : plural || singular || words.stars;
  // A starter package's stored name is English, and not the one that this buyer was shown.
  return language === 'en'
    ? `${sale.packageName}: ${formatCount(sale.stars)} ${unit}`
    : `${sale.stars} ${unit}`;
}

/** What Stripe's page and receipt say. With no language given, Stripe follows the browser. */
export function checkoutWords(
  sale: Sale,
  language: Language | undefined,
  starNames: Content['stars'],
): Pick<SessionTerms, 'name' | 'locale'> {
  return {
    name: productName(sale, language ?? 'en', starNames),
    locale: language && WORDS[language].locale,
  };
}
