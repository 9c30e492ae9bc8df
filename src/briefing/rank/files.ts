import { matcher } from '../../change/paths.js';
import { bagOf, type Bag } from './words.js';

/** What a path alone says about a file. */
export interface FileRole {
  kind: 'code' | 'test' | 'prose' | 'other';
  /** In a folder of examples, benchmarks or docs. */
  isAuxiliary: boolean;
  /** The base name, without what marks a test: `cart` for both `cart.js` and `test_cart.py`. */
  topic: string;
  words: Bag;
}

const oneOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const LEFT_OUT = oneOf(
  /(^|\/)(\.ai-al-gaib|\.yarn|\.?venv|node_modules|bower_components|site-packages|_?vendor(ed)?|(third|3rd)[_-]?party)\//,
  /(^|\/)(dist|(__)?generated(__)?|__snapshots__|\.next)\//,
  /\.(lockb?|lockfile)$|[.-]lock\.(json|ya?ml|hcl)$|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|package\.resolved)$/,
  /[.-]min\.(m?js|css)$|\.(m?js|css|ts)\.map$|\.snap$|\.pb\.\w+$|_pb2(_grpc)?\.pyi?$|\.generated\.\w+$|\.g\.dart$/,
  /\.(png|jpe?g|gif|ico|webp|svg|pdf|woff2?|[ot]tf|eot|zip|t?gz|jar|mp[34]|wasm|exe|dll|so|class|pyc|mo)$/,
);
const TEST = /(^|[/_.-])([Tt]ests?|[Ss]pecs?|testdata|fixtures?|e2e|mocks?)[/_.-]|[a-z\d](Tests?|Spec)[./]/;
const CODE = oneOf(
  /\.([cm]?[jt]sx?|vue|svelte|astro|s?css|pyi?|pyx|rb|php|pl|pm|lua|r|jl|sh|bash|ps1|sql|tf|sol|dart|swift|mm?)$/,
  /\.([ch](pp|xx)?|cc|hh|cu|rs|go|zig|nim|d|f90|java|kt|scala|groovy|clj[sc]?|cs|fs|vb|exs?|erl|hs|mli?|elm?)$/,
);
const PROSE = /\.(mdx?|markdown|rst|txt|adoc|rdoc|org|tex)$/i;
// `com/example/` is a Java package like any other.
const AUXILIARY = /(^|\/)(?<!(com|org)\/)(examples?|samples?|bench(es|marks?)?|docs?)\//i;

/** Null for a path that people do not edit. */
export function roleOf(path: string): FileRole | null {
  if (LEFT_OUT.test(path)) return null;
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.\w+$/, '');
  return {
    kind: TEST.test(path) ? 'test' : CODE.test(path) ? 'code' : PROSE.test(path) ? 'prose' : 'other',
    isAuxiliary: AUXILIARY.test(path),
    topic: name.toLowerCase().replace(/[_.-]?(tests?|spec)$|^test[_-]?/, ''),
    words: bagOf(path),
  };
}

/** Whether the root's .gitattributes marks a path as generated or vendored. */
export function markedIn(attributes: string): (path: string) => boolean {
  const patterns = attributes.split('\n').flatMap((line) => {
    const [pattern = '', ...rest] = line.trim().split(/\s+/);
    const mark = rest.find((attribute) => /^-?linguist-(generated|vendored)\b/.test(attribute));
    // A glob with many stars can take very long to fail.
    if (!mark || /^[#!]/.test(pattern) || pattern.split(/\*+/).length > 5) return [];
    return [`${/^-|=false$/.test(mark) ? '!' : ''}${pattern.includes('/') ? '' : '**/'}${pattern}`];
  });
  return matcher(patterns);
}
