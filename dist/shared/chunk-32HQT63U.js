import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
function t(e,n,r=JSON.parse){try{return e.parse(r(n))}catch{return}}export{t as a};
