// A request can have the vendor search the web, fetch an address or call a server. That would lead out of the sandbox.
import type { Api } from './access.js';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Google takes `fileData` and `file_data` alike, and some servers in front of a model ignore letter case. */
const plain = (key: string): string => key.toLowerCase().replaceAll('_', '');

/** The types of the tools that the CLI runs itself. Any other is refused, so that a new one is too. */
const OWN_TOOLS = /^(custom|function|namespace|local_shell|apply_patch|(bash|text_editor|memory)_\d+)$/;

/** These name a server, other models, a stored prompt with tools of its own, or work that goes on after the call. */
const REFUSED_SETTINGS = [
  'mcpservers',
  'container',
  'websearchoptions',
  'prompt',
  'background',
  'plugins',
  'models',
  'preset',
];
const ADDRESSES = ['url', 'imageurl', 'fileurl', 'serverurl', 'fileuri'];

/** Whether this field holds a tool's schema, arguments or result. No vendor acts on what those say. */
function isFreeForm(key: string, parent: string, { type }: Fields): boolean {
  if (key === 'input') return type === 'tool_use' && parent === 'content';
  if (key === 'args' || key === 'response') return parent === 'functioncall' || parent === 'functionresponse';
  return /^(inputschema|outputschema|schema|parameters|arguments|(parameters|response)(json)?schema|(client)?metadata)$/.test(
    key,
  );
}

function serverTools(api: Api, tool: unknown): string[] {
  if (!isFields(tool)) return [];
  if (api.startsWith('google')) return Object.keys(tool).filter((key) => plain(key) !== 'functiondeclarations');
  const types = Object.entries(tool).flatMap(([key, type]) =>
    plain(key) === 'type' && type ? JSON.stringify(type).slice(1, -1) : [],
  );
  return types.filter((type) => !OWN_TOOLS.test(type) && !(type === 'tool_search' && tool.execution === 'client'));
}

const isSet = (value: unknown): boolean => Boolean(value) && !(Array.isArray(value) && value.length === 0);

/** The names of the server-side tools and settings in a request, and of the fields that hold a remote address. */
export function serverSideParts(api: Api, request: Fields): string[] {
  const found = Object.keys(request).filter((key) => REFUSED_SETTINGS.includes(plain(key)) && isSet(request[key]));
  const ahead: [name: string, value: unknown][] = [['', request]];
  for (const [name, value] of ahead) {
    const key = plain(name);
    if (typeof value === 'string' && ADDRESSES.includes(key) && !value.startsWith('data:')) found.push(name);
    if (typeof value === 'string' && key === 'filedata' && value.includes('://')) found.push(name);
    if (Array.isArray(value)) for (const item of value) ahead.push([name, item]);
    else if (isFields(value)) {
      if (key === 'tools') found.push(...serverTools(api, value).slice(0, 10));
      for (const field of Object.entries(value)) if (!isFreeForm(plain(field[0]), key, value)) ahead.push(field);
    }
  }
  return [...new Set(found)].slice(0, 10).map((name) => name.replace(/[^\w.-]/g, '').slice(0, 60));
}
