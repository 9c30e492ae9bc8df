import { expect, test } from 'vitest';
import { engineOf } from '../../src/sandbox/services/engines.js';

test.each([
  ['postgres', 'postgres'],
  [' Postgres:16-alpine\r', 'postgres'],
  ['registry.example:5000/library/postgres:17@sha256:0a1b', 'postgres'],
  ['postgres@sha256:0a1b', 'postgres'],
  ['bitnami/postgresql:15', 'postgres'],
  ['mysql:8.0', 'mysql'],
  ['mysql/mysql-server', 'mysql'],
  ['public.ecr.aws/docker/library/mariadb:11', 'mysql'],
  ['redis:7', 'redis'],
  ['valkey/valkey:8', 'redis'],
  ['postgis/postgis:16-3.4', undefined],
  ['redis/redis-stack', undefined],
  ['postgres/pgadmin', undefined],
  ['constructor', undefined],
  ['', undefined],
])('the image %j is served by %s', (image, engine) => {
  expect(engineOf(image)).toBe(engine);
});
