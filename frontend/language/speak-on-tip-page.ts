import urls from 'virtual:catalog-urls/tip';
import { readersLocale } from './reader';
import { speaker } from './speak';

/** For a visitor who is signed out. Inside the app, the tip form has the app's messages. */
export const speakOnTipPage = speaker(urls, readersLocale);
