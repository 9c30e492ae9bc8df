// `npm run bench -- [--json] [action] [cost] [guardian] [judging] [large] [scale] [small] [strangers] [terminal]`. bench/README.md gives the conditions.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { hasBubblewrap } from '../test/world/tools.js';
import { actionFigures } from './action.js';
import { costFigures } from './cost.js';
import { judgingFigures } from './judging.js';
import { guardianFigures } from './large-test-file.js';
import type { Figure } from './measure.js';
import { largeFigures, smallFigures } from './own-time.js';
import { scaleFigures } from './scale.js';
import { strangerFigures } from './strangers.js';
import { terminalFigures } from './terminal.js';

const GROUPS = {
  action: actionFigures,
  cost: costFigures,
  guardian: guardianFigures,
  judging: judgingFigures,
  large: largeFigures,
  scale: scaleFigures,
  small: smallFigures,
  strangers: strangerFigures,
  terminal: terminalFigures,
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: 'boolean' } } });
const unknown = positionals.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) throw new Error(`There is no group ${unknown}. Use ${Object.keys(GROUPS).join(', ')}.`);
if (!hasBubblewrap) throw new Error('The benchmark measures with the sandbox on. Install bubblewrap.');

const conditions = `Simulated GitHub, scripted model and agents; Node ${process.version}, ${String(availableParallelism())} cores.`;
const figures: (Figure & { met?: boolean })[] = [];
for (const [name, group] of Object.entries(GROUPS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring: ${name}`);
  for await (const figure of group()) {
    const { value, target } = figure;
    figures.push({
      ...figure,
      value: Number(value.toPrecision(3)),
      ...(target !== undefined && { met: value <= target }),
    });
  }
}
if (values.json) console.log(JSON.stringify({ conditions, figures }, undefined, 2));
else {
  console.log(conditions);
  console.table(figures);
}
