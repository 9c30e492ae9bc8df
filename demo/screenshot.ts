// `npm run screenshot`: makes docs/demo.png from the page that `npm start` has just written.
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findOnPath } from '../src/agents/install.js';

const names = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath = names.map((name) => findOnPath(name, process.env)).find(Boolean);
if (!executablePath) throw new Error(`Put one of these on PATH: ${names.join(', ')}.`);

const browser = await chromium.launch({
  executablePath,
  args: ['--disable-gpu', '--disable-quic', '--disable-lcd-text'],
});
try {
  // Two columns need the width, and the scale keeps the file small.
  const page = await browser.newPage({ viewport: { width: 1500, height: 900 }, deviceScaleFactor: 0.8, offline: true });
  await page.goto(pathToFileURL('.demo/index.html').href);
  // Down to the end of the issue. The pull request's diff runs on below it.
  const last = await page.locator('#thread-1 > :last-child').boundingBox();
  const clip = { x: 0, y: 0, width: 1500, height: (last?.y ?? 0) + (last?.height ?? 0) + 20 };
  await page.screenshot({ path: 'docs/demo.png', fullPage: true, clip });
  console.log('Wrote docs/demo.png');
} finally {
  await browser.close();
}
