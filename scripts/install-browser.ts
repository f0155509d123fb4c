// Installs a browser for the tests if this machine has none.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from '../frontend/e2e/support/browser';

const run = (command: string): boolean =>
  spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function installWithApt(): void {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const install = 'env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq';
  run(`${sudo}apt-get update -qq`);
  const packages = 'chromium-headless-shell fonts-liberation fonts-dejavu-core';
  run(`${sudo}${install} --no-install-recommends ${packages}`);
}

if (!findBrowser()) {
  console.log('No Chromium or Chrome was found. Installing Chromium…');
  if (which.sync('apt-get', { nothrow: true })) installWithApt();
  if (!findBrowser()) run('npx playwright install chromium');
  if (!findBrowser()) {
    console.error('Chromium could not be installed. Install it or Chrome, or set CHROMIUM_PATH.');
    process.exitCode = 1;
  }
}
