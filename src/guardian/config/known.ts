// Any file may start or configure any language's runner, so what the languages know is put together here. What is
// written out is common to many runners.
import { LANGUAGES } from '../../languages/all.js';
import type { SettingPatterns } from '../../languages/settings.js';

export const SETTINGS = LANGUAGES.map(({ settings }) => settings);

function anyOf(field: keyof SettingPatterns, common = /(?!)/): string {
  return `(?:${[...SETTINGS.flatMap((settings) => settings[field] ?? []), common].map(({ source }) => source).join('|')})`;
}

const keyEnd = (field: keyof SettingPatterns, common?: RegExp): RegExp => new RegExp(`\\.${anyOf(field, common)}$`);
const option = (field: keyof SettingPatterns, common: RegExp, flags = ''): RegExp =>
  new RegExp(`^${anyOf(field, common)}$`, flags);

const BUILD_FILES =
  /(GNU)?[Mm]akefile|[Jj]ustfile|\.?codecov\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|\.circleci\/config\.yml|\.github\/workflows\/(replaced\/)?[^/]+\.ya?ml|(run[-_]?)?(tests?|ci)\.sh|(scripts?|bin)\/test|\.ci\/run/;
export const GENERAL_CONFIG = new RegExp(`(^|/)${anyOf('files', BUILD_FILES)}$`);
export const OVERRIDES = new RegExp(`${anyOf('overrides')}$`);
export const OPTION_FILES = new RegExp(`${anyOf('optionFiles')}$`);
export const OTHER_TOOLS = new RegExp(anyOf('otherTools', /cov/));

export const ABOUT_TESTS = new RegExp(`\\.${anyOf('sections', /test|test\.\w+/)}\\.`, 'i');
export const SPACED = new RegExp(anyOf('spacedSections'));
export const EXCLUDES = keyEnd('excludes', /exclude|ignore/);
export const INCLUDES = keyEnd('includes', /include|pattern|files/);
export const SWITCHES: [RegExp, string][] = [
  [keyEnd('offWhenTrue', /dry_run|dryRun|dry-run/), 'true'],
  [keyEnd('offWhenFalse'), 'false'],
  [keyEnd('offWhenZero'), '0'],
];
export const THRESHOLD = new RegExp(`${anyOf('thresholds', /\.(fail[_-]under|minimum)|coverage\.status.*\.target/)}$`);

const SCRIPTS = anyOf('scriptRunners', /make|just/);
const OTHER_RUNNERS = /dotnet test|(bash|sh)(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))/;
export const RUNNER = new RegExp(
  String.raw`(?:^|[\s/])(${anyOf('runners', OTHER_RUNNERS)}|${SCRIPTS}(?: run)?(?: -\S+)* (?:test|unit|coverage|t\b)[\w:-]*)(?= |$)`,
);
export const SCRIPT_CALL = new RegExp(String.raw`^-?${SCRIPTS}(?: run(?:-script)?)?(?: -\S+)* (?<name>[\w:./-]+)`);
export const PACKAGE_MANAGER = new RegExp(`^${anyOf('scriptRunners')}( run)?`);
export const INSTALLS = new RegExp(String.raw`\b(install|add|uninstall)\b(?<!${anyOf('installers')} .*)`);
export const FILTERS_BY_WORD = new RegExp(`^${anyOf('filterByWord')}`);
export const STAYS_IN_FOLDER = new RegExp(`^${anyOf('stayInFolder')}`);
export const LIMIT = option('limits', /--?(dry-run|list|update|help|version)/, 'i');
export const LIMIT_WITH_VALUE = option(
  'limitsWithValue',
  /-[kmtg]|--?(run|skip|tags?|exclude[\w-]*|ignore|filter|example|pattern|match|shard|tests|project|package)/,
  'i',
);
export const TAKES_VALUE = option(
  'takeValue',
  /-[rcnopjRIf]|--?(require|config|reporter|timeout|format|parallel|order|color|env|environment|profile|file)/,
);
