import type { Written } from '../change/outcome.js';
import type { Unit } from '../source/model.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, split } from '../source/syntax/tree.js';

export interface NewTest extends Omit<Written, 'place'> {
  /** The titles of the suites, classes, modules and tests around it, then its own. A computed part is `${…}`. */
  path: readonly string[];

  line: number;

  /** The paths of its file's unchanged tests, which a result may fit better. A file's tests share one list. */
  neighbours: readonly (readonly string[])[];
}

const titleOf = (tokens: readonly Token[]): string =>
  split(tokens, /^\+$/)
    .map((part) =>
      part.length === 1 && part[0]?.text.startsWith('"')
        ? part[0].text.slice(1, -1)
        : `\${${flat(part).join('').replace(/[{}]/g, '')}}`,
    )
    .join('');

export const pathOf = ({ titles, name }: Unit): string[] => titles?.map(titleOf) ?? [name];
