import { valueIn, type Recipe } from './recipe.js';

const productIn = (words: string): string => (/valkey/i.test(words) ? 'Valkey' : 'Redis');

export const redis: Recipe = {
  product: productIn,
  programs: ['redis-server', 'valkey-server'],
  identify: (said) => ({ product: productIn(said), version: said }),
  parts: 1,
  port: 6379,
  package: 'redis-server',
  // The official images read no variable.
  settings: ({ image, env }) => ({
    PASSWORD: /bitnami/i.test(image) ? valueIn(env, 'REDIS_PASSWORD', 'VALKEY_PASSWORD') : '',
  }),
  prepare: 'mkdir "$DATA"',
  start: 'exec "$SERVER" --dir "$DATA" --bind "$ADDRESS" --port "$PORT" --protected-mode no --requirepass "$PASSWORD"',
  ready: 'Ready to accept connections',
  stopSignal: 'SIGTERM',
};
