import type { Settings } from '../settings.js';

export const settings: Settings = {
  files: /Cargo\.toml/,
  excludes: /default-filter/,
  offWhenFalse: /(lib|bin|test|package)\.(test|doctest|autotests|harness)/,
  runners: /cargo (\+\S+ )?(test|nextest run)/,
  filterByWord: /cargo/,
  limits: /--?(no-run|lib|doc|bins)/,
  takeValue: /--?(features|target|manifest-path)/,
  isLimit: (runner, option) => (runner.startsWith('cargo') && /^(-p|--test)$/.test(option) ? true : undefined),
};
