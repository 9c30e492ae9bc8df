import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{H as s,v as e}from"./chunk-UNRHYA7A.js";var a=t=>t instanceof Error?t.message:String(t),r=/ENOSPC|no space left on device|disk quota exceeded/i,n=s({status:e()}),c=t=>n.safeParse(t).data?.status;export{a,r as b,c};
