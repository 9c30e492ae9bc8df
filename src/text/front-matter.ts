import matter from 'gray-matter';
import YAML from 'yaml';

const refuse = (): never => {
  throw new Error('only YAML front matter is allowed');
};

/** Left to itself gray-matter runs `---js` front matter, and reads `010` and `1:30` as other numbers. */
const OPTIONS = {
  engines: {
    javascript: refuse,
    yaml: { parse: (text: string) => YAML.parse(text) as object, stringify: (data: object) => YAML.stringify(data) },
  },
};

export const withFrontMatter = (data: object, body: string): string =>
  matter.stringify({ content: body }, data, OPTIONS);

export const withoutFrontMatter = (document: string): string => matter(document, OPTIONS).content.trim();
