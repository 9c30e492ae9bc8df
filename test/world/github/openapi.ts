import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { operations } from './operations.js';

const VERSION = '24.0.0';
const CACHE = fileURLToPath(new URL('../../../node_modules/.cache/ai-al-gaib', import.meta.url));

interface Schema {
  type?: string;
  properties?: object;
}
interface Payload {
  required?: boolean;
  content?: Record<string, { schema: Schema } | undefined>;
}
export interface Operation {
  operationId: string;
  method: string;
  path: string;
  parameters?: { name: string; in: string; schema: Schema }[];
  requestBody?: Payload;
  responses: Record<string, Payload | undefined>;
}
interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: Record<string, Record<string, unknown>>;
}
interface Extract {
  operations: Operation[];
  schemas: Record<string, unknown>;
}

/** Several test runs may fill the cache at once, so a file appears whole or not at all. */
function cached(name: string, make: (scratch: string) => string): string {
  const path = join(CACHE, name);
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'partial-'));
  try {
    renameSync(make(scratch), path);
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return path;
}

// Installed, the package takes 400 MB; one file of it is enough.
function download(cwd: string): string {
  const file = 'package/generated/api.github.com.json';
  execFileSync('npm', ['pack', `@octokit/openapi@${VERSION}`, '--loglevel=error'], { cwd, timeout: 300_000 });
  execFileSync('tar', ['-xzf', `octokit-openapi-${VERSION}.tgz`, file], { cwd });
  return join(cwd, file);
}

function extract({ paths, components }: Description): Extract {
  const schemas: Extract['schemas'] = {};
  const copy = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(copy);
    if (typeof node !== 'object' || node === null) return node;
    const { $ref, nullable, ...rest } = node as Record<string, unknown>;
    if (typeof $ref === 'string') {
      const [, , section = '', name = ''] = $ref.split('/');
      if (section !== 'schemas') return copy(components[section]?.[name]);
      if (!(name in schemas)) {
        schemas[name] = {};
        schemas[name] = copy(components.schemas?.[name]);
      }
      return { $ref: name };
    }
    const kept = Object.entries(rest).filter(([key]) => !['example', 'examples', 'discriminator'].includes(key));
    const plain = Object.fromEntries(kept.map(([key, value]) => [key, copy(value)]));
    return nullable === true ? { anyOf: [{ type: 'null' }, plain] } : plain;
  };
  const ours = Object.entries(paths)
    .flatMap(([path, methods]) => Object.entries(methods).map(([method, rest]) => ({ ...rest, method, path })))
    .filter(({ operationId }) => operationId in operations);
  return { operations: copy(ours) as Operation[], schemas };
}

/** The path of the part of GitHub's OpenAPI description that covers our operations, made on first use. */
export function ensureExtract(): string {
  const key = createHash('sha256').update(Object.keys(operations).join()).digest('hex').slice(0, 12);
  return cached(`openapi-${VERSION}-${key}.json`, (scratch) => {
    const whole = JSON.parse(readFileSync(cached(`openapi-${VERSION}.json`, download), 'utf8')) as Description;
    writeFileSync(join(scratch, 'extract.json'), JSON.stringify(extract(whole)));
    return join(scratch, 'extract.json');
  });
}

const schemaOf = (payload?: Payload): Schema | undefined => payload?.content?.['application/json']?.schema;

function patternOf(path: string): RegExp {
  const group = (_: string, name: string): string => {
    if (/_(number|id)$/.test(name) && name !== 'workflow_id') return `(?<${name}>\\d+)`;
    return `(?<${name}>${['path', 'ref', 'branch'].includes(name) ? '.+' : '[^/]+'})`;
  };
  return new RegExp(`^${path.replace(/\{(\w+)\}/g, group)}$`);
}

class Api {
  private readonly ajv = new Ajv({ strict: false, validateSchema: false, inlineRefs: false, logger: false });
  private readonly routes: { operation: Operation; pattern: RegExp }[];

  constructor({ operations: described, schemas }: Extract) {
    addFormats(this.ajv);
    for (const [name, schema] of Object.entries(schemas)) this.ajv.addSchema(schema as object, name);
    // A ref may hold slashes, so a route that goes on after one is tried first.
    this.routes = described
      .toSorted((one, other) => other.path.split('/').length - one.path.split('/').length)
      .map((operation) => ({ operation, pattern: patternOf(operation.path) }));
  }

  route(method: string, path: string): { operation: Operation; params: Record<string, string> } | undefined {
    const route = this.routes.find((it) => it.operation.method === method.toLowerCase() && it.pattern.test(path));
    if (!route) return undefined;
    const groups = Object.entries(route.pattern.exec(path)?.groups ?? {});
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
    return { operation: route.operation, params };
  }

  /** Stricter than GitHub about unknown names, which it ignores: here they are misspellings. */
  requestProblems(operation: Operation, query: URLSearchParams, body: unknown): string[] {
    const inQuery = [...query].flatMap(([name, value]) => {
      const schema = operation.parameters?.find((it) => it.in === 'query' && it.name === name)?.schema;
      if (!schema) return [`unknown parameter ${name}`];
      return this.problems(schema, schema.type === 'integer' ? Number(value) : value, name);
    });
    const schema = schemaOf(operation.requestBody);
    if (!schema || (body === undefined && !operation.requestBody?.required)) return inQuery;
    const unknown = Object.keys(body ?? {}).filter((name) => schema.properties && !(name in schema.properties));
    return [...inQuery, ...unknown.map((name) => `unknown field ${name}`), ...this.problems(schema, body, 'request')];
  }

  /** The description leaves out many real errors, such as most 401s and 403s, so only a success must be listed. */
  replyProblems(operation: Operation, status: number, json: unknown): string[] {
    const response = operation.responses[status];
    if (!response && status < 300) return [`unlisted status ${String(status)}`];
    const schema = schemaOf(response);
    return schema ? this.problems(schema, json, 'reply') : [];
  }

  private problems(schema: Schema, value: unknown, dataVar: string): string[] {
    const validate = this.ajv.compile(schema);
    return validate(value) ? [] : [this.ajv.errorsText(validate.errors?.slice(0, 6), { dataVar })];
  }
}

let loaded: Api | undefined;

export function api(): Api {
  return (loaded ??= new Api(JSON.parse(readFileSync(ensureExtract(), 'utf8')) as Extract));
}
