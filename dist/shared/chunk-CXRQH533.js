import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
var n=class extends Error{status=401},i=e=>({token:()=>Promise.resolve(e()),renew:()=>Promise.resolve(!1)});async function a(e,r,s){let t=await e.token();try{return await r(t)}catch(o){if(!s(o)||!await e.renew(t))throw o;return r(await e.token())}}export{n as a,i as b,a as c};
