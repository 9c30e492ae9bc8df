import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{setFlagsFromString as i}from"node:v8";i("--no-wasm-tier-up --no-wasm-dynamic-tiering");
