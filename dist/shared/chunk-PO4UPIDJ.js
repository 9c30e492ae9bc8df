import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{readFileSync as t}from"node:fs";import{dirname as i,join as o}from"node:path";import{fileURLToPath as m}from"node:url";var n=(...r)=>o(i(m(import.meta.url)),"..","..",...r),s=r=>t(n("runtime",r),"utf8");export{n as a,s as b};
