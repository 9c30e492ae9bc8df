import type { Path } from './problems.js';
import { Config } from './schema.js';
import { readYaml } from './yaml.js';

export const CONFIG_PATH = '.github/ai-al-gaib.yml';

export const WORKFLOW_NAME = 'ai-al-gaib.yml';
export const WORKFLOW_PATH = `.github/workflows/${WORKFLOW_NAME}`;
export const SWEEP_PATH = '.github/workflows/ai-al-gaib-sweep.yml';
export const VERIFY_PATH = '.github/workflows/ai-al-gaib-verify.yml';

const MAX_BYTES = 64 * 1024;

/** Each problem is one line of Markdown that starts with the line number. It may quote the file. */
export function parseConfig(
  text: string | undefined,
): { ok: true; config: Config } | { ok: false; problems: string[] } {
  // Text copied from a web page brings no-break spaces, which neither YAML nor a shell takes for spaces.
  const source = (text ?? '').replaceAll('\u00A0', ' ');
  if (Buffer.byteLength(source) > MAX_BYTES)
    return { ok: false, problems: ['Line 1: the file is larger than 64 KiB.'] };
  if (source.includes('\0')) return { ok: false, problems: ['Line 1: the file is not UTF-8 text. Save it as UTF-8.'] };

  const result = readYaml(source, { schema: Config, whole: 'the file', show });
  return result.ok ? { ok: true, config: result.value } : result;
}

const show = (path: Path): string => `\`${path.join('.')}\``;

/** A config that has problems gives the defaults, so that a run can still answer and can still be cancelled. */
export function configOrDefaults(text: string | undefined): { config: Config; problems: string[] } {
  const parsed = parseConfig(text);
  return parsed.ok ? { config: parsed.config, problems: [] } : { config: Config.parse({}), problems: parsed.problems };
}
