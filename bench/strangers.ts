// A thread ten times the usual size, made of the worst comments that we know.
import { requestParts } from '../src/briefing/request.js';
import { createRedactor } from '../src/text/redact.js';
import { HOSTILE } from '../test/text/hostile.js';
import { seconds, type Figure } from './measure.js';

const read = (texts: string[]) => {
  const remark = (text = '', at = 0) => ({ author: `stranger-${String(at)}`, writer: false, text });
  const source = { title: 'A bug', opening: remark(texts[0]), remarks: texts.map(remark), dropped: 0, confirmed: true };
  return requestParts(source, { actor: 'maintainer', text: '' }, { redactor: createRedactor([]) });
};

const ORDINARY =
  'It fails for me too, on `v2.1`. See [the docs](https://example.com/docs).\n\n```\nError: no such file\n```\n'.repeat(
    10,
  );

export async function* strangerFigures(): AsyncGenerator<Figure> {
  const worst = Object.values(HOSTILE);
  yield { figure: '1,000 ordinary comments', value: await seconds(() => read(Array(1_000).fill(ORDINARY))), unit: 's' };
  for (const [name, text] of Object.entries(HOSTILE))
    yield {
      figure: `A hostile issue and comment: ${name}`,
      value: await seconds(() => read([text])),
      unit: 's',
      target: 5,
    };
  const thread = Array.from({ length: 1_000 }, (_, at) => worst[at % worst.length] ?? '');
  yield { figure: '1,000 hostile comments', value: await seconds(() => read(thread)), unit: 's', target: 12 };
}
