import type { Settings } from '../settings.js';

export const settings: Settings = {
  runners: /go test|gotestsum/,
  stayInFolder: /go test/,
  limits: /--?short|-count=0/,
  takeValue: /--?(coverprofile|covermode|coverpkg|count)/,
};
