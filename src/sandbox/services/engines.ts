export type Engine = 'postgres' | 'mysql' | 'redis';

/** By the last part of an image's name. An image that adds to the server, such as PostGIS or Redis Stack, is not here. */
const ENGINES = new Map<string, Engine>([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['mysql', 'mysql'],
  ['mysql-server', 'mysql'],
  ['mariadb', 'mysql'],
  ['redis', 'redis'],
  ['valkey', 'redis'],
]);

/** `ghcr.io:443/library/postgres:16-alpine@sha256:…` has the name `postgres` and the tag `16-alpine`. */
function partsOf(image: string): { name: string; tag: string } {
  const [reference = ''] = image.trim().toLowerCase().split('@');
  const [name = '', tag = ''] = reference.slice(reference.lastIndexOf('/') + 1).split(':');
  return { name, tag };
}

/** The kind of server that can stand in for a container of this image. */
export const engineOf = (image: string): Engine | undefined => ENGINES.get(partsOf(image).name);

export const tagOf = (image: string): string => partsOf(image).tag;
