// Installs the dependencies if they are missing or older than the lockfile. It needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Ovation needs Node.js 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}

const packagesOf = (file) => (existsSync(file) ? JSON.parse(readFileSync(file)).packages : {});
const installed = packagesOf('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesOf('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);

if (!isCurrent) {
  console.log('Installing dependencies…');
  const install = 'npm ci --include=dev --no-audit --no-fund --loglevel=error';
  // The cache saves minutes, but may hold an older list of a package's versions.
  const command = `${install} --prefer-offline || ${install}`;
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
