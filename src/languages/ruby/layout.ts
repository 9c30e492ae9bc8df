import type { Layout } from '../layout.js';

export const layout: Layout = {
  testFiles: [/^(test_.*|tests?|.*_(tests?|spec))\.rb$/],
  testConfigs: [/^\.(rspec|simplecov)$/],
  // Minitest reports `it 'adds up'` as `test_0001_adds up`, and Rails reports `test 'adds up'` as `test_adds_up`.
  plainTitles: (titles) =>
    titles.flatMap((title) =>
      title
        .replace(/^test_(\d{4}_)?/, '')
        .replaceAll('_', ' ')
        .split('::'),
    ),
};
