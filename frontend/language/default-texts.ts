import { t, type MessageId } from './words';

// The server stores and sends these in English. What the producer has rewritten is left alone.

function wordedFrom(messages: Record<string, MessageId>, text: string): string {
  return Object.hasOwn(messages, text) ? t(messages[text] as MessageId) : text;
}

const PAGE_TEXTS: Record<string, MessageId> = {
  'Welcome to Our Site': 'default.heroTitle',
  'Send stars to the guests on air.': 'default.heroSubtitle',
  'About Us': 'default.aboutTitle',
  'Your stars and your message go to the guest you pick, live on the show.': 'default.aboutText',
  'Purchase stars to unlock premium features and support the platform.': 'default.storeSubtitle',
};

const PACKAGE_TEXTS: Record<string, MessageId> = {
  Cheer: 'default.cheer',
  Applause: 'default.applause',
  Encore: 'default.encore',
  'Standing Ovation': 'store.standingOvation',
  'Say hello to your favourite guest.': 'store.cheerNote',
  'Enough for the whole panel.': 'store.applauseNote',
  'For the regulars.': 'store.encoreNote',
  'Bring the house down.': 'store.ovationNote',
};

const OVERLAY_TEXTS: Record<string, MessageId> = {
  Cheer: 'default.cheer',
  Applause: 'default.applause',
  Ovation: 'default.ovation',
  "Tonight's goal": 'default.goal',
};

const STAND_IN_NAMES: Record<string, MessageId> = {
  Anonymous: 'default.anonymous',
  'A viewer': 'default.viewer',
};

const RECIPIENTS: Record<string, MessageId> = {
  'the whole panel': 'default.panel',
  'the show': 'default.show',
};

const TEST_TEXTS: Record<string, MessageId> = {
  'Test viewer': 'overlay.testViewer',
  'Your guest': 'overlay.testGuest',
  'This is a test alert. No stars were sent.': 'overlay.testMessage',
  'This is a rehearsal. No stars were sent.': 'overlay.rehearsalMessage',
  'Hello from the back row!': 'overlay.testHello',
  'The best answer of the night.': 'overlay.testPraise',
  'You can still win this!': 'overlay.testCheer',
  'One more, please!': 'overlay.testEncore',
  'How should the show end?': 'overlay.testQuestion',
  'With a song': 'overlay.testSong',
  'With a quiz': 'overlay.testQuiz',
  'With your questions': 'overlay.testQuestions',
};

export const pageText = (text: string): string => wordedFrom(PAGE_TEXTS, text);
export const packageText = (text: string): string => wordedFrom(PACKAGE_TEXTS, text);
export const recipientName = (name: string): string => wordedFrom(RECIPIENTS, name);
export const overlayText = (text: string): string => wordedFrom(OVERLAY_TEXTS, text);

/** A sender's name, or what stands in for one. A nameless account is "Viewer" and its id's end. */
export function senderName(name: string): string {
  const [, tag] = /^Viewer (\w{4})$/.exec(name) ?? [];
  return tag ? t('default.numberedViewer', { tag }) : wordedFrom(STAND_IN_NAMES, name);
}

/** A name or message in a test alert, or a rehearsed poll's text. A rehearsal numbers its senders. */
export function testText(text: string): string {
  const [number = ''] = / \d+$/.exec(text) ?? [];
  return wordedFrom(TEST_TEXTS, text.slice(0, text.length - number.length)) + number;
}
