import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
function T(e,n){let t=new Map;for(let o of e){let r=n(o);t.get(r)?.push(o)||t.set(r,[o])}return t}var s=(e,n=JSON.stringify)=>Array.from(T(e,n).values(),([t])=>t);export{T as a,s as b};
