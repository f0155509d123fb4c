import catalogUrls from 'virtual:catalog-urls/tip';
import { readersLanguage } from '../language/reader';
import { warmUp } from '../language/warm-up';
import { seemsSignedIn } from './signed-in-hint';

// A script of its own, which runs while React is still on its way, so that the tip page's
// messages cost no round trip afterwards.
const language = readersLanguage();
if (language && !seemsSignedIn()) warmUp(language, catalogUrls[language]);
