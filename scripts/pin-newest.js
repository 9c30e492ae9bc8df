// Pins each agent CLI, and the table of prices, at its newest release. `npm test -- test/agents` then shows whether the adapters still fit.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const PIN = /(package: '([^']+)',\s+version: ')([^']+)/;

for (const name of ['claude', 'codex', 'gemini', 'opencode']) {
  const path = `src/agents/${name}.ts`;
  const source = readFileSync(path, 'utf8');
  const [, lead, packageName, pinned] = PIN.exec(source);
  const newest = execFileSync('npm', ['view', packageName, 'version'], { encoding: 'utf8' }).trim();
  writeFileSync(path, source.replace(PIN, lead + newest));
  console.log(`${packageName}: ${pinned} -> ${newest}`);
}

execFileSync('npm', ['install', '--save-dev', '--save-exact', '@pydantic/genai-prices@latest'], { stdio: 'inherit' });
