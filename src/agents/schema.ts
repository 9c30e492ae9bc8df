import * as z from 'zod';

type Schema = Record<string, unknown>;

const fieldsOf = (schema: Schema): [string, Schema][] =>
  Object.entries((schema.properties ?? {}) as Record<string, Schema>);
const requiredOf = (schema: Schema): string[] => (schema.required ?? []) as string[];
const branchesOf = (schema: Schema): Schema[] | undefined => (schema.anyOf ?? schema.oneOf) as Schema[] | undefined;

/** What an agent may answer, and not what we make of it. Endpoints differ in the patterns that they take, so it has none. */
export const answerSchema = (answer: z.ZodType): Schema =>
  z.toJSONSchema(answer, { target: 'draft-7', io: 'input', override: ({ jsonSchema }) => delete jsonSchema.pattern });

/**
 * Anthropic and OpenAI want one plain object at the root, so a union's branches are merged.
 * The result accepts more than the union does, but we still check the answer against the union ourselves.
 */
export function objectSchema(schema: Schema): Schema {
  const root = Object.fromEntries(
    Object.entries(schema).filter(([key]) => !['$schema', 'anyOf', 'oneOf'].includes(key)),
  );
  const branches = branchesOf(schema);
  if (!branches) return root;
  const fields = branches.flatMap(fieldsOf);
  const names = [...new Set(fields.map(([name]) => name))];
  const merged = (name: string): Schema | undefined => {
    const forms = new Map(fields.filter(([key]) => key === name).map(([, form]) => [JSON.stringify(form), form]));
    return forms.size === 1 ? [...forms.values()][0] : { anyOf: [...forms.values()] };
  };
  return {
    ...root,
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, merged(name)])),
    required: names.filter((name) => branches.every((branch) => requiredOf(branch).includes(name))),
  };
}

/** OpenAI's strict mode refuses a schema with a keyword that it does not know, such as `default`. */
const STRICT_KEYWORDS = ['type', 'description', 'enum', '$ref'];

function strict(schema: Schema): Schema {
  const result = Object.fromEntries(Object.entries(schema).filter(([key]) => STRICT_KEYWORDS.includes(key)));
  const branches = branchesOf(schema);
  if (branches) result.anyOf = branches.map(strict);
  if ('const' in schema) result.enum = [schema.const];
  if (schema.items) result.items = strict(schema.items as Schema);
  if (schema.$defs) {
    const definitions = Object.entries(schema.$defs as Record<string, Schema>);
    result.$defs = Object.fromEntries(definitions.map(([name, form]) => [name, strict(form)]));
  }
  if (schema.type !== 'object') return result;
  const fields = fieldsOf(schema).map(([name, form]): [string, Schema] => {
    const optional = !requiredOf(schema).includes(name) || 'default' in form;
    return [name, optional ? { anyOf: [strict(form), { type: 'null' }] } : strict(form)];
  });
  const required = fields.map(([name]) => name);
  return { ...result, properties: Object.fromEntries(fields), required, additionalProperties: false };
}

/** The form that OpenAI's strict mode takes: closed objects, every field required, and null for one left out. */
export const strictSchema = (schema: Schema): Schema => strict(objectSchema(schema));
