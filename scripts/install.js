// Lets `npm test` and `npm start` work straight after a clone or a pull.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packages = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {});
const installed = packages('node_modules/.package-lock.json');
const stale = Object.entries(packages('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && (installed[path]?.version !== version || !existsSync(path)),
);

if (stale) {
  console.error('Installing dependencies.');
  // Unlike `npm ci`, this keeps the packages that are already right. It follows the lockfile and does not write it.
  execSync('npm install --no-save --include=dev --no-audit --no-fund --loglevel=error', { stdio: 'inherit' });
}
