import '@fontsource-variable/inter';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Broadcast } from './broadcast';
import { bookmarkFor } from './link/bookmark';
import { hasLeader, watchPresence } from './link/presence';
import { readAddress, serverAt } from './link/server';
import { Source } from './link/source';
import { speaking } from './link/speaking';
import { browserClock } from './queue/clock';

const address = readAddress(location.search);
const root = createRoot(document.getElementById('root') as HTMLElement);

const source = new Source(
  speaking(serverAt(address)),
  browserClock,
  bookmarkFor(address),
  // Drawing within the socket's own task puts a gift in the very next frame.
  (picture) =>
    flushSync(() => root.render(picture && <Broadcast picture={picture} address={address} />)),
  () => hasLeader(address),
);
source.start();
watchPresence(address, (presence) => source.setPresence(presence));
