import urls from 'virtual:catalog-urls/app';
import { readersLocale } from './reader';
import { speaker } from './speak';

export const speakInApp = speaker(urls, readersLocale);
