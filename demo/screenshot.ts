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
  // Three columns need the width, and the scale keeps the file small.
  const width = 1900;
  const page = await browser.newPage({ viewport: { width, height: 900 }, deviceScaleFactor: 0.8, offline: true });
  await page.goto(pathToFileURL('.demo/index.html').href);
  await page.addStyleTag({ content: 'main { grid-template-columns: repeat(3, minmax(0, 1fr)); max-width: none }' });
  // Down to the end of the plan. The threads run on below it.
  const plan = await page.locator('#thread-1 > *', { hasText: 'Plan, revision 1' }).first().boundingBox();
  const clip = { x: 0, y: 0, width, height: (plan?.y ?? 0) + (plan?.height ?? 0) + 8 };
  await page.screenshot({ path: 'docs/demo.png', fullPage: true, clip });
  console.log('Wrote docs/demo.png');
} finally {
  await browser.close();
}
