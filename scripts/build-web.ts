// Builds the web app for the tests, so that two of them never build it at once.
import buildOnce from '../frontend/e2e/support/global-setup';

await buildOnce();
